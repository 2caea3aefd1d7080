guardian:
  clock-investigation: Investigación
  name: Movementos do Guardián
  attribute-str: Forza
  attribute-dex: Destreza
  attribute-con: Constitución
  attribute-int: Intelixencia
  attribute-wis: Sabedoría
  attribute-cha: Carisma
  short-str: FOR
  short-dex: DES
  short-con: CON
  short-int: INT
  short-wis: SAB
  short-cha: CAR
  resource-hp: Saúde
  state-fatigued: Fatigado
  state-exhausted: Exhausto
  state-paralysed: Paralizado
  state-incapacitated: Incapacitado
  state-unconscious: Inconsciente
  state-dead: Morto
  domain-ember: Brasa
  domain-tide: Marea
  domain-veil: Veo
  domain-root: Raíz
  list-soft: Movemento leve
  list-soft-near: Algo vén cara a aquí
  list-soft-appears: Algo se deixa ver
  list-soft-elsewhere: Algo se move noutro lugar, quizais sen ser visto
  list-soft-slips: Escórrelle o que sostén
  list-soft-position: Acaba nun sitio peor
  list-hard: Movemento duro
  list-hard-sprung: Unha alarma, unha trampa ou un ataque saído da nada
  list-hard-clumsy: Un descoido faille perder ou romper algo seu
  fight:
    name: Combater
    trigger: Fas fronte a un inimigo ou a varios.
    band-critical: Un golpe perfecto. Fas o dano da túa arma e obtés todos os beneficios.
    band-success: Fas o dano da túa arma e levas as de gañar.
    band-partial: Fas o dano da túa arma, pero algo se torce.
    band-miss: Agárdate unha consecuencia dura se ninguén te axuda. O foco pasa a outro xogador.
    option-push: +1 ao dano, e falo recuar
    option-precise: "Acertas xusto onde apuntabas: un oco, unha man, un obxecto"
    option-position: Non perdes pé
    option-unharmed: Saes sen unha rabuñada
    option-close: Seguir preto
    option-away: Tomar distancia
    option-grab: Agarrarte a algo
  explore:
    name: Explorar
    trigger: O grupo aventúrase no descoñecido, ou o descoñecido ségueo. Un tira por todos.
    setup: Onde está o perigo?
    setup-unknown: Ninguén o sabe
    setup-ahead: Perigo diante
    setup-behind: Perigo detrás
    reason-vanguard: Dous ou máis na Vangarda
    reason-rearguard: Dous ou máis na Retagarda
    reason-slow: Amodo
    reason-running: Correndo
    reason-hood: "Encarapuchado: sen vantaxe"
    reason-helm: Helmo pechado
    band-success: Describide xuntos o lugar e o que atopades de interese nel.
    band-partial: Describide xuntos o lugar e o que atopades de interese. Non estades sós.
    band-miss: Metédesvos de cheo nunha lea.
    note-danger: Amosa un perigo que o grupo poida afrontar ou evitar
    note-ambush: Describe o lugar e a súa trampa, alarma ou emboscada
  chase:
    name: Persecución
    trigger: Corres tras alguén, ou para escapar de alguén.
    setup: Foxes ou persegues?
    setup-flee: Fuxo
    setup-pursue: Persigo
    band-success: A persecución decídese ao teu favor.
    band-partial: Ninguén cede terreo, e cansas.
    band-miss: A persecución decídese na túa contra, e cansas.
    option-giveUp: Renderte
    option-again: Facer un segundo esforzo con CON. O seu resultado pode cansarte de novo
    note-escaped: Consegues despistalos.
    note-caughtUp: Alcanzas un deles. Préndeo, ou ataca desde mellor posición.
    note-caught: Danche alcance.
    note-lost: Escápanseche.
  intervene:
    name: Intervir
    trigger: Méteste para axudar, cubrir ou estorbar a alguén, de obra ou de palabra.
    band-success: Sae como querías, e ninguén o paga.
    band-partial: O que lle agardaba tócache a ti.
    band-miss: Veste envolto, e sufrídelo os dous.
  cast:
    name: Lanzar un conxuro
    trigger: Invocas un conxuro que tes memorizado.
    reason-unmastered: Sen dominar
    band-success: O conxuro funciona, con máis forza do normal, e consérvalo.
    band-partial: O conxuro funciona. Se non o retés, esquécelo.
    band-miss: O conxuro apágase e váiseche da cabeza.
    option-keep: Retés o conxuro
    option-greater: Efecto maior
    option-damage: Máis dano
    option-duration: Dura máis
    option-targets: Máis obxectivos
  standFirm:
    name: Manterse firme
    trigger: Algo ameaza con quebrar o teu corpo ou o teu ánimo. Cada un dos teus estados conta na túa contra.
    band-success: Aguántalo.
    band-partial: Aguántalo, cunha consecuencia menor.
    band-miss: É demasiado. Sofres unha consecuencia maior.
    option-damaged: Dánase algo que aprecias
    option-reckless: Botas a correr, ou arremetes ás cegas
    option-stumble: Se estás de pé, cambaleas e tes que agarrarte a algo
    option-overcome: Véncete a fatiga ou o medo
    option-exhausted: Exhausto, pola fatiga
    option-paralysed: Paralizado, polo medo
    option-grave: Algo peor, que non sufrises antes
    option-incapacitated: Incapacitado
    option-unconscious: Inconsciente
    option-dead: Morto
  deduce:
    name: Deducir
    trigger: Tentas darlles sentido ás pistas.
    band-success: Faille dúas preguntas ao DX.
    band-partial: Faille unha pregunta ao DX, que despois fai un movemento leve.
    band-miss: As pezas non encaixan, e o DX fai un movemento duro.
    option-how: Que resolvería isto?
    option-when: En que momento pasou?
    option-where: Que rumbo debemos tomar?
    option-why: Que hai detrás disto?
    option-what: Que temos diante?
    option-who: Quen anda metido niso?
  uncertain:
    name: Acción incerta
    trigger: Tentas algo, e ninguén sabe como sairá.
    band-success: Conséguelo, sen contrapartidas.
    band-partial: Todo pende dun fío.
    band-miss: Fracasas, e o DX fai un movemento duro.
    option-cost: Conseguilo pagando un prezo. O DX fai un movemento duro
    option-again: Quedar a medias e facer un segundo esforzo. O DX fai un movemento leve
  unconscious:
    name: Inconsciente
    trigger: As túas feridas derrúbante. Non se suma nada a esta tirada.
    band-success: Estás estable, e co tempo volverás en ti.
    band-partial: Estás a apagarte, e precisas axuda xa.
    band-miss: Estás ás portas da morte.
    option-survive: Sobrevivo
    option-die: Morro
    note-wake: Volver en ti
    note-firstAid: Quen presta os primeiros auxilios?
    note-stable: Os primeiros auxilios funcionan.
    note-survive: Cóntalle á mesa como saes desta.
    note-die: Crea outro personaxe, ou pídelle ao DX un PNX amigable co que xogar.
  risk:
    name: Acción arriscada
    trigger: Fas algo que ben podería volverse na túa contra.
    band-success: Todo vai ben.
    band-partial: Funciona, pero haberá problemas se ninguén axuda. O foco pasa a outro.
    band-miss: Vólvese na túa contra, e o DX di como.
    option-obstacle: Tócalle actuar a un inimigo ou a un obstáculo
    option-separated: Ti, un compañeiro ou un aliado quedades presos ou illados
    option-harmed: Sofres dano ti, ou algo que levas
    option-worse: O obstáculo medra, ou aparecen máis inimigos
  negotiate:
    name: Negociar
    trigger: Tentas pechar un trato.
    band-success: O trato é xusto, e pensan cumprilo.
    band-partial: O trato está ao alcance, pero non será limpo.
    band-miss: Estaban a enredarte. Non hai trato, e o DX fai un movemento duro.
    option-catch: Aceptar o trato, cunha pexa que se saberá máis tarde
    option-again: Os ánimos quecen. Facer un segundo esforzo
    note-catch: Este trato ten unha pexa. Revélaa cando chegue o momento
  tire:
    name: Gañar Fatigado
    trigger: O esforzo pasa factura. Cada Fatigado despois do primeiro esixe Manterse firme.
  rest:
    name: Descanso longo
    trigger: Dormes a gusto, e espertas cos conxuros que liches.
    note-recover: Quitar Fatigado e Exhausto
  restAll:
    name: Descanso longo para todos
    trigger: O grupo dorme a gusto, e cadaquén esperta cos conxuros que leu.
    note-recover: Quitar Fatigado e Exhausto
# Stored cards name the clock by this key.
clock:
  investigation: Investigación
welcome:
  about:
    guardian: Expedicións perigosas con 2d10, con feitizos, fatiga que se acumula e aliados que interveñen.
