guardian:
  clock-investigation: Investigación
  name: Movimientos del Guardián
  attribute-str: Fuerza
  attribute-dex: Destreza
  attribute-con: Constitución
  attribute-int: Inteligencia
  attribute-wis: Sabiduría
  attribute-cha: Carisma
  short-str: FUE
  short-dex: DES
  short-con: CON
  short-int: INT
  short-wis: SAB
  short-cha: CAR
  resource-hp: Salud
  state-fatigued: Fatigado
  state-exhausted: Exhausto
  state-paralysed: Paralizado
  state-incapacitated: Incapacitado
  state-unconscious: Inconsciente
  state-dead: Muerto
  domain-ember: Ascua
  domain-tide: Marea
  domain-veil: Velo
  domain-root: Raíz
  list-soft: Movimiento leve
  list-soft-near: Algo viene hacia aquí
  list-soft-appears: Algo se deja ver
  list-soft-elsewhere: Algo se mueve en otro lugar, quizá sin ser visto
  list-soft-slips: Se le escurre lo que sostiene
  list-soft-position: Acaba en un sitio peor
  list-hard: Movimiento duro
  list-hard-sprung: Una alarma, una trampa o un ataque salido de la nada
  list-hard-clumsy: Un descuido le hace perder o romper algo suyo
  fight:
    name: Combatir
    trigger: Plantas cara a un enemigo o a varios.
    band-critical: Un golpe perfecto. Haces el daño de tu arma y obtienes todos los beneficios.
    band-success: Haces el daño de tu arma y llevas las de ganar.
    band-partial: Haces el daño de tu arma, pero algo se tuerce.
    band-miss: Te espera una consecuencia dura si nadie te ayuda. El foco pasa a otro jugador.
    option-push: +1 al daño, y le haces retroceder
    option-precise: "Aciertas justo donde apuntabas: un hueco, una mano, un objeto"
    option-position: Mantienes el tipo
    option-unharmed: Sales sin un rasguño
    option-close: Seguir cerca
    option-away: Tomar distancia
    option-grab: Asirte a algo
  explore:
    name: Explorar
    trigger: El grupo se aventura en lo desconocido, o lo desconocido lo sigue. Uno tira por todos.
    setup: ¿Dónde está el peligro?
    setup-unknown: Nadie lo sabe
    setup-ahead: Peligro delante
    setup-behind: Peligro detrás
    reason-vanguard: Dos o más en la Vanguardia
    reason-rearguard: Dos o más en la Retaguardia
    reason-slow: Despacio
    reason-running: Corriendo
    reason-hood: "Encapuchado: sin ventaja"
    reason-helm: Yelmo cerrado
    band-success: Describid juntos el lugar y lo que encontráis de interés en él.
    band-partial: Describid juntos el lugar y lo que encontráis de interés. No estáis solos.
    band-miss: Os habéis metido de lleno en un lío.
    note-danger: Muestra un peligro que el grupo pueda afrontar o rehuir
    note-ambush: Describe el lugar y su trampa, alarma o emboscada
  chase:
    name: Persecución
    trigger: Corres tras alguien, o para escapar de alguien.
    setup: ¿Huyes o persigues?
    setup-flee: Huyo
    setup-pursue: Persigo
    band-success: La persecución se decide a tu favor.
    band-partial: Nadie cede terreno, y te cansas.
    band-miss: La persecución se decide en tu contra, y te cansas.
    option-giveUp: Rendirte
    option-again: Hacer un segundo esfuerzo con CON. Su resultado puede volver a cansarte
    note-escaped: Les das esquinazo.
    note-caughtUp: Alcanzas a uno. Aprésalo, o ataca desde mejor posición.
    note-caught: Te dan alcance.
    note-lost: Se te escapan.
  intervene:
    name: Intervenir
    trigger: Te metes para ayudar, cubrir o estorbar a alguien, de obra o de palabra.
    band-success: Sale como querías, y nadie lo paga.
    band-partial: Lo que le esperaba te toca a ti.
    band-miss: Te ves envuelto, y lo sufrís los dos.
  cast:
    name: Lanzar un conjuro
    trigger: Invocas un conjuro que tienes memorizado.
    reason-unmastered: Sin dominar
    band-success: El conjuro funciona, con más fuerza de lo normal, y lo conservas.
    band-partial: El conjuro funciona. Si no lo retienes, lo olvidas.
    band-miss: El conjuro se apaga y se te va de la cabeza.
    option-keep: Retienes el conjuro
    option-greater: Efecto mayor
    option-damage: Más daño
    option-duration: Dura más
    option-targets: Más objetivos
  standFirm:
    name: Mantenerse firme
    trigger: Algo amenaza con quebrar tu cuerpo o tu temple. Cada uno de tus estados cuenta en tu contra.
    band-success: Lo aguantas.
    band-partial: Lo aguantas, con una consecuencia menor.
    band-miss: Es demasiado. Sufres una consecuencia mayor.
    option-damaged: Se daña algo que aprecias
    option-reckless: Sales corriendo, o arremetes a ciegas
    option-stumble: Si estás de pie, te tambaleas y tienes que asirte a algo
    option-overcome: Te vence la fatiga o el miedo
    option-exhausted: Exhausto, por la fatiga
    option-paralysed: Paralizado, por el miedo
    option-grave: Algo peor, que no hayas sufrido antes
    option-incapacitated: Incapacitado
    option-unconscious: Inconsciente
    option-dead: Muerto
  deduce:
    name: Deducir
    trigger: Intentas dar sentido a las pistas.
    band-success: Hazle dos preguntas al DJ.
    band-partial: Hazle una pregunta al DJ, que después hace un movimiento leve.
    band-miss: Las piezas no encajan, y el DJ hace un movimiento duro.
    option-how: ¿Qué resolvería esto?
    option-when: ¿En qué momento pasó?
    option-where: ¿Qué rumbo debemos tomar?
    option-why: ¿Qué hay detrás de esto?
    option-what: ¿Qué tenemos delante?
    option-who: ¿Quién anda metido en ello?
  uncertain:
    name: Acción incierta
    trigger: Intentas algo, y nadie sabe cómo saldrá.
    band-success: Lo logras, sin contrapartidas.
    band-partial: Todo pende de un hilo.
    band-miss: Fracasas, y el DJ hace un movimiento duro.
    option-cost: Lograrlo pagando un precio. El DJ hace un movimiento duro
    option-again: Quedarte a medias y hacer un segundo esfuerzo. El DJ hace un movimiento leve
  unconscious:
    name: Inconsciente
    trigger: Tus heridas te derriban. No se suma nada a esta tirada.
    band-success: Estás estable, y con el tiempo volverás en ti.
    band-partial: Te estás apagando, y necesitas ayuda ya.
    band-miss: Estás a las puertas de la muerte.
    option-survive: Sobrevivo
    option-die: Muero
    note-wake: Volver en ti
    note-firstAid: ¿Quién presta los primeros auxilios?
    note-stable: Los primeros auxilios funcionan.
    note-survive: Cuenta a la mesa cómo sales de esta.
    note-die: Crea otro personaje, o pide al DJ un PNJ amistoso con el que jugar.
  risk:
    name: Acción arriesgada
    trigger: Haces algo que bien podría volverse en tu contra.
    band-success: Todo va bien.
    band-partial: Funciona, pero habrá problemas si nadie ayuda. El foco pasa a otro.
    band-miss: Se vuelve en tu contra, y el DJ dice cómo.
    option-obstacle: Le toca actuar a un enemigo o a un obstáculo
    option-separated: Te apresan o te aíslan a ti, a un compañero o a un aliado
    option-harmed: Sufres daño tú, o algo que llevas
    option-worse: El obstáculo crece, o aparecen más enemigos
  negotiate:
    name: Negociar
    trigger: Intentas cerrar un trato.
    band-success: El trato es justo, y piensan cumplirlo.
    band-partial: El trato está al alcance, pero no será limpio.
    band-miss: Te estaban dando largas. No hay trato, y el DJ hace un movimiento duro.
    option-catch: Aceptar el trato, con una pega que se sabrá más tarde
    option-again: Los ánimos se caldean. Hacer un segundo esfuerzo
    note-catch: Este trato tiene una pega. Revélala cuando llegue el momento
  tire:
    name: Ganar Fatigado
    trigger: El esfuerzo pasa factura. Cada Fatigado después del primero exige Mantenerse firme.
  rest:
    name: Descanso largo
    trigger: Duermes a gusto, y despiertas con los conjuros que leíste.
    note-recover: Quitar Fatigado y Exhausto
  restAll:
    name: Descanso largo para todos
    trigger: El grupo duerme a gusto, y cada cual despierta con los conjuros que leyó.
    note-recover: Quitar Fatigado y Exhausto
# Stored cards name the clock by this key.
clock:
  investigation: Investigación
welcome:
  about:
    guardian: Expediciones peligrosas con 2d10, con conjuros, fatiga que se acumula y aliados que intervienen.
