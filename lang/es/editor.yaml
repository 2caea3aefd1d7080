editor:
  title: Editor de movimientos
  edit: Editar el movimiento
  editCopy: Editar una copia
  save: Guardar
  discard: Descartar los cambios
  askDiscard: Este movimiento tiene cambios sin guardar. ¿Cerrar el editor y perderlos?
  overwrite: Guardar mi versión
  askOverwrite: Este movimiento ha cambiado en otro sitio mientras lo editabas. ¿Sustituir esa versión por la tuya?
  created: «{name}» ya está en el directorio de objetos.
  status:
    saved: No hay cambios sin guardar.
    unsaved: Aún sin guardar. Las tarjetas que ya están en el chat no cambiarán.
    copy: Al guardar se crea un movimiento nuevo. El original queda como está.
    blocked: Corrige los problemas para guardar.
  holders:
    title: "Tienen otra versión de este movimiento:"
    token: "{name} (ficha en {scene})"
    update: Darles esta versión
    done: "Actualizado: {names}."
  problems: Antes de guardar
  problem:
    gone: Esto se ha quitado. Elige otra cosa, o nada.
    blank: Rellena esto.
    number: Esto no es un número.
    json: Esto no es JSON válido.
    noAlly: El movimiento no nombra a ningún aliado. Elige «Se hace por un aliado» en la tirada.
  preview: Vista previa
  tryIt: Pulsa los botones de las tarjetas para probarlas. Nada cambia en la mesa.
  modifier: Modificador
  sample:
    hero: Protagonista
    foe: Enemigo
  language: Idioma del texto
  otherLanguages: Si falta el texto en un idioma, se muestra el de otro.
  shippedText: El texto del original sigue traducido. Si cambias una línea, todos leerán tus palabras en ella.
  name: Nombre
  trigger: Cuándo se hace
  description: Todo lo demás que dice el movimiento
  section:
    roll: La tirada
    bands: Resultados
    happens: Qué ocurre
    options: Qué hace cada opción
    always: Sea cual sea el resultado
    setup: Una pregunta antes de tirar
    reasons: Motivos de ventaja o desventaja
  rolled: Se tiran dados
  ownDice: Dados y resultados propios
  more: Más
  moreRoll: Más sobre la tirada
  approach: El enfoque con {attribute}
  bandText: Qué dice la tarjeta
  bandName: Resultado (una palabra)
  neverRolled: estos dados nunca lo dan
  addBand: Añadir un resultado más alto
  addRare: "Añadir un resultado: {band}"
  pick: Una elección
  addPick: Añadir una elección
  option: Opción {number}
  newOption: Nueva opción
  reuseOption: Usar una opción existente
  unlisted: Ninguna elección ofrece esta opción.
  unnamed: "(aún sin texto)"
  addEffect: Añadir un efecto
  moduleOff: El módulo que añade este efecto no está activo. El efecto se conserva tal cual.
  addEntry: "Añadir: {what}"
  remove: "Quitar: {what}"
  raise: "Subir: {what}"
  asked: Hacer una pregunta
  question: Pregunta
  answer: Respuesta {number}
  addAnswer: Añadir una respuesta
  reason: Motivo {number}
  addReason: Añadir un motivo
  effect:
    deal: Infligir daño
    suffer: Sufrir daño
    resource: Ganar o gastar un recurso
    state: Recibir un estado
    clear: Quitar estados
    carry: Bono a una tirada posterior
    prompt: Mostrar una nota
    boost: Cambiar el daño infligido
    move: Pedir otro movimiento
    offer: Ofrecer algo más
    gmMove: El DJ hace un movimiento
    item: Cambiar equipo o conjuros
    each: Para cada miembro del grupo
    hold: Salvo que intervenga un aliado
    secondEffort: Segundo esfuerzo
    improve: Subir un atributo
    custom: Efecto de un módulo
  field:
    ruleset: Reglamento
    adds: Suma (quien tira elige uno)
    subtracts: Resta
    bonus: Bono
    uses: Se hace con
    ally: Se hace por un aliado
    startedBy: Quién puede iniciarlo
    approaches: Cada atributo es un enfoque, con su texto
    minusStates: −1 por cada nivel de cada estado
    bare: Sin modificador alguno
    dice: Dados
    from: Total mínimo
    count: Cuántas
    pickedBy: Quién elige
    any: Ignorar las condiciones de las opciones
    reveals: Revela algo, así que solo el DJ puede deshacerla
    once: Solo una vez por personaje
    when: Solo si
    ifAttribute: La tirada sumó
    given: La respuesta fue
    picked: Se eligió
    unpicked: No se eligió
    dealt: "Daño (vacío: el de quien tira)"
    suffered: "Daño (vacío: el del enemigo)"
    extra: Daño adicional
    pierce: Ignora la armadura
    mode: Ventaja o desventaja
    resource: Recurso
    by: Cambio (+ o −)
    cost: Hay que pagarlo entero
    gained: Tirar y ganar
    set: Fijar en
    atLeast: Subir al menos a
    share: Parte del máximo (0,5 es la mitad)
    to: Para quién
    state: Estado
    states: Estados
    note: Texto
    offered: El jugador elige la tirada
    remind: Recordárselo al DJ hasta que se haga
    move: Movimiento
    madeBy: Quién lo hace
    after: Según su resultado
    then: Lo que sigue
    list: De la lista
    change: Qué cambia
    answer: El movimiento del aliado
    falls: Sobre quién recae, según el resultado del aliado
    attribute: Atributo
    upTo: Hasta
    kind: Id del efecto
    data: Sus datos, en JSON
    usual: Respuesta habitual
    suggests: Sugiere
  choice:
    anyRuleset: El de quien tira
    original: El del original
    roller: Quien tira
    self: Quien tira
    ally: Un aliado
    helper: El aliado
    player: El jugador
    gm: El DJ
    same: El mismo de antes
    mustAnswer: "Ninguna: preguntar siempre"
    normal: Normal
    advantage: Ventaja
    disadvantage: Desventaja
    noAdvantage: Sin ventaja
    openly: A la vista
    secretly: En secreto
    spend: Agotar el arma
    restock: Reponer munición
    wear: Dañar un objeto
    melee: Un arma cuerpo a cuerpo
    ranged: Un arma a distancia
    weapon: Cualquier arma
    plain: Sí
    bond: Sí, sumando el Vínculo
