editor:
  title: Editor de movementos
  edit: Editar o movemento
  editCopy: Editar unha copia
  save: Gardar
  discard: Descartar os cambios
  askDiscard: Este movemento ten cambios sen gardar. Pechar o editor e perdelos?
  overwrite: Gardar a miña versión
  askOverwrite: Este movemento cambiou noutro sitio mentres o editabas. Substituír esa versión pola túa?
  created: «{name}» xa está no directorio de obxectos.
  status:
    saved: Non hai cambios sen gardar.
    unsaved: Aínda sen gardar. As tarxetas que xa están no chat non cambiarán.
    copy: Ao gardar créase un movemento novo. O orixinal queda como está.
    blocked: Corrixe os problemas para gardar.
  holders:
    title: "Teñen outra versión deste movemento:"
    token: "{name} (ficha en {scene})"
    update: Darlles esta versión
    done: "Actualizado: {names}."
  problems: Antes de gardar
  problem:
    gone: Isto quitouse. Escolle outra cousa, ou nada.
    blank: Enche isto.
    number: Isto non é un número.
    json: Isto non é JSON válido.
    noAlly: O movemento non nomea ningún aliado. Escolle «Faise por un aliado» na tirada.
  preview: Vista previa
  tryIt: Preme os botóns das tarxetas para probalas. Nada cambia na mesa.
  modifier: Modificador
  sample:
    hero: Protagonista
    foe: Inimigo
  language: Idioma do texto
  otherLanguages: Se falta o texto nun idioma, móstrase o doutro.
  shippedText: O texto do orixinal segue traducido. Se cambias unha liña, todos lerán nela as túas palabras.
  name: Nome
  trigger: Cando se fai
  description: Todo o demais que di o movemento
  section:
    roll: A tirada
    bands: Resultados
    happens: Que acontece
    options: Que fai cada opción
    always: Sexa cal sexa o resultado
    setup: Unha pregunta antes de tirar
    reasons: Motivos de vantaxe ou desvantaxe
  rolled: Tíranse dados
  ownDice: Dados e resultados propios
  more: Máis
  moreRoll: Máis sobre a tirada
  approach: O enfoque con {attribute}
  bandText: Que di a tarxeta
  bandName: Resultado (unha palabra)
  neverRolled: estes dados nunca o dan
  addBand: Engadir un resultado máis alto
  addRare: "Engadir un resultado: {band}"
  pick: Unha escolla
  addPick: Engadir unha escolla
  option: Opción {number}
  newOption: Nova opción
  reuseOption: Usar unha opción existente
  unlisted: Ningunha escolla ofrece esta opción.
  unnamed: "(aínda sen texto)"
  addEffect: Engadir un efecto
  moduleOff: O módulo que engade este efecto non está activo. O efecto consérvase tal cal.
  addEntry: "Engadir: {what}"
  remove: "Quitar: {what}"
  raise: "Subir: {what}"
  asked: Facer unha pregunta
  question: Pregunta
  answer: Resposta {number}
  addAnswer: Engadir unha resposta
  reason: Motivo {number}
  addReason: Engadir un motivo
  effect:
    deal: Causar dano
    suffer: Sufrir dano
    resource: Gañar ou gastar un recurso
    state: Recibir un estado
    clear: Quitar estados
    carry: Bonificación a unha tirada posterior
    prompt: Mostrar unha nota
    boost: Cambiar o dano causado
    move: Pedir outro movemento
    offer: Ofrecer algo máis
    gmMove: O DX fai un movemento
    item: Cambiar equipo ou conxuros
    each: Para cada membro do grupo
    hold: Agás que interveña un aliado
    secondEffort: Segundo esforzo
    improve: Subir un atributo
    custom: Efecto dun módulo
  field:
    ruleset: Regulamento
    adds: Suma (quen tira escolle un)
    subtracts: Resta
    bonus: Bonificación
    uses: Faise con
    ally: Faise por un aliado
    startedBy: Quen pode inicialo
    approaches: Cada atributo é un enfoque, co seu texto
    minusStates: −1 por cada nivel de cada estado
    bare: Sen ningún modificador
    dice: Dados
    from: Total mínimo
    count: Cantas
    pickedBy: Quen escolle
    any: Ignorar as condicións das opcións
    reveals: Revela algo, así que só o DX pode desfacela
    once: Só unha vez por personaxe
    when: Só se
    ifAttribute: A tirada sumou
    given: A resposta foi
    picked: Escolleuse
    unpicked: Non se escolleu
    dealt: "Dano (baleiro: o de quen tira)"
    suffered: "Dano (baleiro: o do inimigo)"
    extra: Dano adicional
    pierce: Ignora a armadura
    mode: Vantaxe ou desvantaxe
    resource: Recurso
    by: Cambio (+ ou −)
    cost: Hai que pagalo enteiro
    gained: Tirar e gañar
    set: Fixar en
    atLeast: Subir polo menos a
    share: Parte do máximo (0,5 é a metade)
    to: Para quen
    state: Estado
    states: Estados
    note: Texto
    offered: O xogador escolle a tirada
    remind: Lembrarllo ao DX ata que se faga
    move: Movemento
    madeBy: Quen o fai
    after: Segundo o seu resultado
    then: O que segue
    list: Da lista
    change: Que cambia
    answer: O movemento do aliado
    falls: Sobre quen recae, segundo o resultado do aliado
    attribute: Atributo
    upTo: Ata
    kind: Id do efecto
    data: Os seus datos, en JSON
    usual: Resposta habitual
    suggests: Suxire
  choice:
    anyRuleset: O de quen tira
    original: O do orixinal
    roller: Quen tira
    self: Quen tira
    ally: Un aliado
    helper: O aliado
    player: O xogador
    gm: O DX
    same: O mesmo de antes
    mustAnswer: "Ningunha: preguntar sempre"
    normal: Normal
    advantage: Vantaxe
    disadvantage: Desvantaxe
    noAdvantage: Sen vantaxe
    openly: Á vista
    secretly: En segredo
    spend: Esgotar a arma
    restock: Repoñer munición
    wear: Danar un obxecto
    melee: Unha arma corpo a corpo
    ranged: Unha arma a distancia
    weapon: Calquera arma
    plain: Si
    bond: Si, sumando o Vínculo
