band: { failure: Fallo, miss: Fallo, partial: Parcial, success: Éxito, critical: Crítico }
mode: { normal: Normal, advantage: Vantaxe, disadvantage: Desvantaxe }
rollMode: { publicroll: Todos, gmroll: O DX e mais eu, blindroll: Só o DX (ás cegas), selfroll: Só eu }
way: { full: Completo, half: Metade, pierce: Ignorar armadura, heal: Curar, none: Sen dano }
roll:
  situation: Situación
  tablesCall: Decídeo a mesa
  die: "d{sides}: {face}"
  dieDropped: "d{sides}: {face}, descartado"
dialog:
  attribute: Atributo
  weapon: Arma
  noWeapon: Sen arma
  ally: Aliado
  mode: A situación dá
  rollWith: Tirar con
  asSuggested: O suxerido
  suggested: "Suxírese: {mode}"
  spell: Conxuro
  damageMode: Tirada de dano
  bonus: Bonificador para esta tirada
  reason: Motivo
  rollMode: Quen a ve
  odds: Probabilidades
  damage: "Dano: {formula}"
  targets: "Contra: {names}"
  noTarget: Aínda non hai obxectivo. Podes engadilo na tarxeta.
  roll: Tirar
  allow: Permitir e tirar
  askGM: Preguntar ao DX e tirar
  skip: Maiús+clic para tirar sen este diálogo.
card:
  theCard: a tarxeta
  untitled: Movemento
  gm: o DX
  with: Con {item}
  for: Para {name}
  from: "{name}: {text}"
  pick: Escolle {count}
  pickMore: Escolle {count} máis
  improve: Que atributo sobe 1?
  waiting: Agardando a que decida {name}
  shift: Cambiar o resultado
  shifted: Resultado cambiado de {from} a {to}
  allow: Permitilo
  forbid: Denegalo
  allowed: O DX permíteo
  forbidden: O DX non o permite
  secondEffort: Segundo esforzo
  oneRetry: Só hai un segundo esforzo.
  done: Feito
  gmWill: "o DX: {text}"
  gmMove: Movemento do DX
  writeMove: Un movemento propio
  ownMove: Usar o que escribín
  fatal: Isto pon fin á historia do personaxe.
  confirmState: "Confirmar: {name} queda {state}"
  undo: Desfacer
  undoThis: "Desfacer: {what}"
  withdraw: Retirar esta tarxeta
  withdrawn: Esta tarxeta retirouse.
  withdrawnWithLink: Retirada xunto coa escolla que a orixinou.
  notAccepted: Esta tirada non conta. {reason}
  pending: Aínda sen aplicar a {names}.
  apply: Aplicar
  settle: Resolver en segredo
  showToGM: Amosar ao DX
  secret: "Só o DX:"
  hidden: Esta tirada é privada.
  newer: Esta tarxeta é dunha versión máis recente de Tirada. Actualiza o sistema para lela.
  unreadable: "Non se pode ler esta tarxeta: {cause}"
undo:
  linkedSince: "{name} vinculouse despois ao seu actor, así que non se restauraron os valores propios do token. Revísaos se o desvinculas."
  roll: Isto retira a tarxeta enteira e desfai todo o que cambiou.
  also: "Tamén se desfai isto:"
  card: "{name}: {title}"
  keep: Deixalo así
link:
  mustRoll: "{name} debe tirar {title}"
  calledFor: "{name} debe tirar"
  roll: Tirar {title}
  rollAs: "{name} tira {title}"
  answered: "{name}, {title}: {result}"
  waive: Omitir
  waived: "{title}: tirada omitida"
  nobody: Ninguén axuda
  anAlly: un aliado ou o DX
  waiting: Unha tarxeta agarda esta tirada
  isThis: É esta a tirada que agarda «{title}»?
  answer: Si, é esa
  separate: Non, é outra tirada
hold:
  open: Unha consecuencia ameaza a {name}. Quen intervén?
  averted: A consecuencia evítase.
  falls: A consecuencia recae sobre {name}
  fallsOnBoth: A consecuencia recae tanto sobre {name} como sobre {other}
clock:
  party: O grupo
wear:
  which: Cal das túas cousas?
  damage: "{item} dánase"
  lose: "{item}, que xa tiña danos, rompe ou pérdese"
  nothing: Non levo nada de valor
holdup:
  blind: Non pasa nada ata que o DX revele ou resolva esta tirada.
  unseen: Fai falta o DX, que non pode ver esta tarxeta.
  noGM: Fai falta un DX. Seguirá cando se conecte un.
  confirm: Á espera de que o DX o aplique.
damage:
  title: Dano
  to: Dano a {name}
  change: Cambiar o dano
  noTarget: Non hai obxectivo. Marca un token como obxectivo e preme o botón.
  aim: Usar os meus obxectivos
  aimed: Dirixido a {names}
attack:
  by: "{attacker} ataca a {name}"
  "on": Ataque contra {name}
  apply: Aplicar a {name}
  answers: Responder ao ataque
  answer: "{name}: {answer}"
  otherFormula: Outro dano, como 1d8+1
harm:
  attack: Ataque
  trap: Trampa
  name: Nome
  start: Trampa ou perigo
block:
  attacksOn: "Ataques contra {name}"
  piercing: "{formula}, ignora a armadura"
  more: "{count} máis"
  each: Un por un
  undo: Desfacer todos
  overrides: Correccións
change:
  by: "{what} {by}"
  now: "{difference} (agora {value})"
  armour: armadura {armour}
  unharmed: sen dano
  out: fóra de combate
  none: sen cambios
  gained: "{what}"
  cleared: xa non está {what}
  carried: "para unha tirada posterior: {what}"
  item: Un obxecto
  same: sen cambios
  alreadyOut: "{amount} de dano, pero xa estaba a 0"
  already: "xa estaba {what}"
  unhurt: xa tiña toda a saúde
  memorise:
    memorised-false: "{item} deixa de estar na memoria"
  set:
    empty-true: "{item}: sen munición"
    empty-false: "{item}: munición reposta"
    memorised-true: "{item} memorízase"
    memorised-false: "{item} esquécese"
    condition-damaged: "{item} dánase"
    condition-lost: "{item} rompe ou pérdese"
objection:
  empty: "{item}: non queda munición."
  unarmed: "{name} non ten nada que disparar nin lanzar."
formula:
  blank: A fórmula de dano está baleira. Escribe unha, como 1d6.
  unreadable: Non se entende «{part}» na fórmula «{formula}». Usa dados e números, como 1d8+1.
  tooLarge: A fórmula «{formula}» é grande de máis. O límite é de 100 dados de ata 1000 caras.
  uncountable: "{formula} ten demasiados resultados posibles para contalos."
refusal:
  attribute: Non existe o atributo «{attribute}».
  wrongAttribute: "{move} non se tira con {attribute}."
  bonus: «{value}» non é un número enteiro.
  cost: "{name} precisa {need} de {resource} e ten {have}."
  weapon: "{name} non ten unha arma «{item}» que poida usar."
  noSecondEffort: "{move} non admite un segundo esforzo."
  setup: "Responde antes de tirar: {question}"
  ownRoll: "{name} non pode intervir na súa propia tirada. Ten que ser outra persoa."
  noText: Escribe antes algo no recadro.
  noAlly: Escolle ou marca como obxectivo o personaxe ao que vai dirixido este movemento.
  self: Este movemento é para outra persoa, non para ti.
  noTarget: Marca antes polo menos un token como obxectivo.
  noAttack: Non hai atacante do que tomar o dano. Escribe unha fórmula de dano.
  noMove: Non existe o movemento «{move}».
  noItem: Ese movemento ou obxecto xa non está na súa folla.
  gone: "{name} xa non existe neste mundo."
  closed: Esa escolla xa non está aberta.
  illegal: Esa non é unha das opcións.
  ambiguous: "Varias escollas teñen esa opción. Indica unha destas: {asks}."
  gmOnly: Só o DX pode facelo.
  notYours: Só pode facelo quen xoga con {name}, ou o DX.
  undone: Iso xa se desfixo.
  undoOwn: Só podes desfacer a túa última decisión. Pídello ao DX.
  undoRevealed: Esa decisión revelou algo, así que só o DX pode desfacela.
  undoActedOn: Alguén máis actuou a partir desa decisión, así que só o DX pode desfacela.
  hidden: Non podes actuar nunha tarxeta oculta para ti.
  noCard: Esa tarxeta xa non está no chat.
  unknownCard: Non existe o tipo de tarxeta «{kind}».
  malformed: Esa orde está mal formada.
  tooLong: Ese texto é longo de máis. O límite é de {most} caracteres.
  noReferee: Ten que haber un DX conectado para que esta tarxeta siga.
  noAnswer: O navegador do DX non respondeu. Revisa a tarxeta e téntao de novo.
  halfDone: Esta tarxeta quedou a medias, e fai falta un DX para rematar de aplicala.
  write: "Non se puido modificar {name}: {cause}"
  cancelled: "Non se puido modificar {name}: un módulo cancelou o cambio, ou non era válido."
setting:
  ruleset:
    name: Regulamento
    hint: O regulamento dos personaxes novos. Cada folla de personaxe pode escoller outro.
  dice:
    name: "{ruleset}: dados"
    hint: Os dados cos que se tiran os seus movementos. Os limiares axústanse a eles, e as tarxetas antigas conservan os seus.
  confirmEffects:
    name: Confirmar efectos sobre outros
    hint: A tarxeta dun xogador agarda o clic do DX antes de danar un obxectivo ou afectar un aliado.
