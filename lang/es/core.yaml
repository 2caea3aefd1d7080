band: { failure: Fallo, miss: Fallo, partial: Parcial, success: Éxito, critical: Crítico }
mode: { normal: Normal, advantage: Ventaja, disadvantage: Desventaja }
rollMode: { publicroll: Todos, gmroll: El DJ y yo, blindroll: Solo el DJ (a ciegas), selfroll: Solo yo }
way: { full: Completo, half: Mitad, pierce: Ignorar armadura, heal: Curar, none: Sin daño }
roll:
  situation: Situación
  tablesCall: Lo decide la mesa
  die: "d{sides}: {face}"
  dieDropped: "d{sides}: {face}, descartado"
dialog:
  attribute: Atributo
  weapon: Arma
  noWeapon: Sin arma
  ally: Aliado
  mode: La situación da
  rollWith: Tirar con
  asSuggested: Lo sugerido
  suggested: "Se sugiere: {mode}"
  spell: Conjuro
  damageMode: Tirada de daño
  bonus: Bonificador para esta tirada
  reason: Motivo
  rollMode: Quién la ve
  odds: Probabilidades
  damage: "Daño: {formula}"
  targets: "Contra: {names}"
  noTarget: Aún no hay objetivo. Puedes añadirlo en la tarjeta.
  roll: Tirar
  allow: Permitir y tirar
  askGM: Preguntar al DJ y tirar
  skip: Mayús+clic para tirar sin este diálogo.
card:
  theCard: la tarjeta
  untitled: Movimiento
  gm: el DJ
  with: Con {item}
  for: Para {name}
  from: "{name}: {text}"
  pick: Elige {count}
  pickMore: Elige {count} más
  improve: ¿Qué atributo sube 1?
  waiting: Esperando a que decida {name}
  shift: Cambiar el resultado
  shifted: Resultado cambiado de {from} a {to}
  allow: Permitirlo
  forbid: Denegarlo
  allowed: El DJ lo permite
  forbidden: El DJ no lo permite
  secondEffort: Segundo esfuerzo
  oneRetry: Solo hay un segundo esfuerzo.
  done: Hecho
  gmWill: "el DJ: {text}"
  gmMove: Movimiento del DJ
  writeMove: Un movimiento propio
  ownMove: Usar lo que he escrito
  fatal: Esto pone fin a la historia del personaje.
  confirmState: "Confirmar: {name} queda {state}"
  undo: Deshacer
  undoThis: "Deshacer: {what}"
  withdraw: Retirar esta tarjeta
  withdrawn: Esta tarjeta se ha retirado.
  withdrawnWithLink: Retirada junto con la elección que la originó.
  notAccepted: Esta tirada no cuenta. {reason}
  pending: Aún sin aplicar a {names}.
  apply: Aplicar
  settle: Resolver en secreto
  showToGM: Mostrar al DJ
  secret: "Solo el DJ:"
  hidden: Esta tirada es privada.
  newer: Esta tarjeta es de una versión más reciente de Tirada. Actualiza el sistema para leerla.
  unreadable: "No se puede leer esta tarjeta: {cause}"
undo:
  linkedSince: "{name} se ha vinculado después a su actor, así que no se han restaurado los valores propios del token. Revísalos si lo desvinculas."
  roll: Esto retira la tarjeta entera y deshace todo lo que cambió.
  also: "También se deshace esto:"
  card: "{name}: {title}"
  keep: Dejarlo así
link:
  mustRoll: "{name} debe tirar {title}"
  calledFor: "{name} debe tirar"
  roll: Tirar {title}
  rollAs: "{name} tira {title}"
  answered: "{name}, {title}: {result}"
  waive: Omitir
  waived: "{title}: tirada omitida"
  nobody: Nadie ayuda
  anAlly: un aliado o el DJ
  waiting: Una tarjeta espera esta tirada
  isThis: ¿Es esta la tirada que espera «{title}»?
  answer: Sí, es esa
  separate: No, es otra tirada
hold:
  open: Una consecuencia amenaza a {name}. ¿Quién interviene?
  averted: La consecuencia se evita.
  falls: La consecuencia recae sobre {name}
  fallsOnBoth: La consecuencia recae tanto sobre {name} como sobre {other}
clock:
  party: El grupo
wear:
  which: ¿Cuál de tus cosas?
  damage: "{item} se daña"
  lose: "{item}, que ya tenía daños, se rompe o se pierde"
  nothing: No llevo nada de valor
holdup:
  blind: No ocurre nada hasta que el DJ revele o resuelva esta tirada.
  unseen: Hace falta el DJ, que no puede ver esta tarjeta.
  noGM: Hace falta un DJ. Seguirá cuando se conecte uno.
  confirm: A la espera de que el DJ lo aplique.
damage:
  title: Daño
  to: Daño a {name}
  change: Cambiar el daño
  noTarget: No hay objetivo. Marca un token como objetivo y pulsa el botón.
  aim: Usar mis objetivos
  aimed: Dirigido a {names}
attack:
  by: "{attacker} ataca a {name}"
  "on": Ataque contra {name}
  apply: Aplicar a {name}
  answers: Responder al ataque
  answer: "{name}: {answer}"
  otherFormula: Otro daño, como 1d8+1
harm:
  attack: Ataque
  trap: Trampa
  name: Nombre
  start: Trampa o peligro
block:
  attacksOn: "Ataques contra {name}"
  piercing: "{formula}, ignora la armadura"
  more: "{count} más"
  each: Uno por uno
  undo: Deshacer todos
  overrides: Correcciones
change:
  by: "{what} {by}"
  now: "{difference} (ahora {value})"
  armour: armadura {armour}
  unharmed: sin daño
  out: fuera de combate
  none: sin cambios
  gained: "{what}"
  cleared: ya no está {what}
  carried: "para una tirada posterior: {what}"
  item: Un objeto
  same: sin cambios
  alreadyOut: "{amount} de daño, pero ya estaba a 0"
  already: "ya estaba {what}"
  unhurt: ya tenía toda la salud
  memorise:
    memorised-false: "{item} deja de estar en la memoria"
  set:
    empty-true: "{item}: sin munición"
    empty-false: "{item}: munición repuesta"
    memorised-true: "{item} se memoriza"
    memorised-false: "{item} se olvida"
    condition-damaged: "{item} se daña"
    condition-lost: "{item} se rompe o se pierde"
objection:
  empty: "{item}: no queda munición."
  unarmed: "{name} no tiene nada que disparar ni lanzar."
formula:
  blank: La fórmula de daño está vacía. Escribe una, como 1d6.
  unreadable: No se entiende «{part}» en la fórmula «{formula}». Usa dados y números, como 1d8+1.
  tooLarge: La fórmula «{formula}» es demasiado grande. El límite es de 100 dados de hasta 1000 caras.
  uncountable: "{formula} tiene demasiados resultados posibles para contarlos."
refusal:
  attribute: No existe el atributo «{attribute}».
  wrongAttribute: "{move} no se tira con {attribute}."
  bonus: «{value}» no es un número entero.
  cost: "{name} necesita {need} de {resource} y tiene {have}."
  weapon: "{name} no tiene un arma «{item}» que pueda usar."
  noSecondEffort: "{move} no admite un segundo esfuerzo."
  setup: "Responde antes de tirar: {question}"
  ownRoll: "{name} no puede intervenir en su propia tirada. Tiene que ser otra persona."
  noText: Escribe antes algo en el recuadro.
  noAlly: Elige o marca como objetivo al personaje al que va dirigido este movimiento.
  self: Este movimiento es para otra persona, no para ti.
  noTarget: Marca antes al menos un token como objetivo.
  noAttack: No hay atacante del que tomar el daño. Escribe una fórmula de daño.
  noMove: No existe el movimiento «{move}».
  noItem: Ese movimiento u objeto ya no está en su hoja.
  gone: "{name} ya no existe en este mundo."
  closed: Esa elección ya no está abierta.
  illegal: Esa no es una de las opciones.
  ambiguous: "Varias elecciones tienen esa opción. Indica una de estas: {asks}."
  gmOnly: Solo el DJ puede hacerlo.
  notYours: Solo puede hacerlo quien juega con {name}, o el DJ.
  undone: Eso ya se ha deshecho.
  undoOwn: Solo puedes deshacer tu última decisión. Pídeselo al DJ.
  undoRevealed: Esa decisión reveló algo, así que solo el DJ puede deshacerla.
  undoActedOn: Alguien más ha actuado a partir de esa decisión, así que solo el DJ puede deshacerla.
  hidden: No puedes actuar en una tarjeta oculta para ti.
  noCard: Esa tarjeta ya no está en el chat.
  unknownCard: No existe el tipo de tarjeta «{kind}».
  malformed: Esa orden está mal formada.
  tooLong: Ese texto es demasiado largo. El límite es de {most} caracteres.
  noReferee: Tiene que haber un DJ conectado para que esta tarjeta siga.
  noAnswer: El navegador del DJ no ha respondido. Revisa la tarjeta y vuelve a intentarlo.
  halfDone: Esta tarjeta quedó a medias, y hace falta un DJ para terminar de aplicarla.
  write: "No se pudo modificar {name}: {cause}"
  cancelled: "No se pudo modificar {name}: un módulo canceló el cambio, o no era válido."
setting:
  ruleset:
    name: Reglamento
    hint: El reglamento de los personajes nuevos. Cada hoja de personaje puede elegir otro.
  dice:
    name: "{ruleset}: dados"
    hint: Los dados con los que se tiran sus movimientos. Los umbrales se ajustan a ellos, y las tarjetas antiguas conservan los suyos.
  confirmEffects:
    name: Confirmar efectos sobre otros
    hint: La tarjeta de un jugador espera el clic del DJ antes de dañar a un objetivo o afectar a un aliado.
