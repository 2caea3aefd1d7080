eidos:
  name: Viaxe polos Eidos
  resource-light: Feridas leves
  resource-serious: Feridas graves
  resource-mortal: Feridas mortais
  state-shock: En shock
  state-drifting: Á deriva
  state-drowning: Afogando
  state-dead: Sen vida
travel:
  species:
    solino: Soliño
    rabuso: Rabuso
    mouro: Mouro
    almuiuz: Almuiuz
    marino: Mariño
    oestrimio: Oestrimio
    carcaman: Carcamán
    xenteCativa: Xente cativa
  who:
    others: os demais
    all: calquera
    but: "calquera agás {species}"
  place:
    rockyCliffs: Cantís rochosos
    gorseCliffs: Cantís de toxeiras
    otherLand: Outros Eidos de Terra
    dangerousCoast: Costa Perigosa
    calmCoast: Costa Tranquila
    openSea: Mar Aberto
    cliffs: Calquera cantil
    land: Calquera Eido de Terra
    quietSea: Costa Tranquila ou Mar Aberto
    sea: Calquera Eido de Mar
    anywhere: Calquera Eido
  besideTheSea: "{eido}, á beira do mar"
  way:
    foot: A pé
    airDrift: Errante polo aire
    swimming: A nado
    seaDrift: Errante polo mar
    diving: Mergullado
    mount: En montura
    boat: En embarcación
    driftingBoat: En embarcación á deriva
    submarine: En submarino
    cart: En carro
  animal:
    horse: Cabalo
    donkey: Burro
    ox: Boi
    boar: Xabaril
    dolphin: Golfiño
    seal: Foca
    eagle: Aguia
    gull: Gaivota
  turn: Quenda
  eventRoll: Tirada de Evento
  event:
    coin: Unha moeda ou unha pista
    object: Un obxecto
    plant: Unha planta especial
    animal: Un animal
    being: Un ser máxico
    accident: Accidente
  finds: "Di que atopa {name}: {what}"
  case: "Caso: {way} · {place} · {who}"
  becauseSea: Os cantís están á beira do mar, así que a caída remata na auga.
  becauseSmall: "{species}: non ten tamaño para resistir a corrente."
  effect:
    none: Non pasa nada.
    onlyDamage: Un bo golpe, no mesmo Eido.
    airDrift: O vento sopra e queda errante polo aire.
    seaDrift: A corrente turra e queda errante polo mar.
    boatDrift: A embarcación queda á deriva.
    fallSeaward: Cae un Eido en dirección ao mar.
    fallInWater: Cae á auga.
    thrownDown: Bate contra o chan, no mesmo Eido.
    drowning: Comeza a afogar.
    mountControl: A montura desbócase e hai que controlala.
    boatLost: A embarcación pérdese.
    cartBroken: O carro rompe.
  damage: Táboa de Dano
  houseDamage: Táboa de Dano (filas da casa)
  thisCase: Este caso
  harm:
    unhurt: Sen dano
    shock: Shock
    light: Ferida Leve
    serious: Ferida Grave
    mortal: Ferida Mortal
    death: Ferida Fulminante
  converts: Tres feridas leves fan unha grave.
  immobile: "{name} ten demasiadas feridas para moverse."
  inShock: "{name} está en shock e non se pode mover nesta quenda."
  inLar: Nun Lar non hai Tirada de Evento, e cura unha ferida leve.
  dies: "{name} morre"
  spared: O DX perdóalle a vida
  where: En que tipo de Eido está agora {name}?
  now: "{way} desde aquí"
  nowIn: "{way} desde aquí · {eido}"
  ride: { damaged: "avaría de {name}", lost: "perda de {name}" }
  howToGoOn: Como segue a viaxe?
  goOnFoot: Seguir a pé
  rideDraught: Montar o animal de tiro
  ridersRoll: "Control de Montura: quen monta"
  gmsRoll: "Control de Montura: o DX"
  inControl: Mantén o control
  mountLost: Perde a montura
  shockedRider: Quen monta en shock perde a montura sen tirar.
  driftBy:
    air: Movemento Errante por Aire
    sea: Movemento Errante por Mar
  drift:
    setDownHighest: Pousa sen dano no Eido adxacente de número máis alto. Se é de mar, segue errante polo mar.
    setDownLowest: Pousa sen dano no Eido adxacente de número máis baixo. Se é de mar, segue errante polo mar.
    blownHighest: Voa ao Eido adxacente de número máis alto e segue errante.
    blownLowest: Voa ao Eido adxacente de número máis baixo e segue errante.
    drops: O vento para. Sobre terra, é dano −1. Sobre o mar non hai dano, e segue errante polo mar.
    control: Unha ocasión de recuperar o control. Un oestrimio ou a xente cativa precisan dunha embarcación para iso.
    stays: Segue errante, no mesmo Eido.
    carried: Vai dar ao Eido adxacente de número máis baixo. Dunha Costa Tranquila a terra, chega a salvo.
    unknown: Tirada non ten este resultado, así que decide o DX.
  tooSmall: "{species}: sen embarcación, só queda onde está."
  gmRules: Que fai o Movemento Errante?
  ruling:
    stays: Segue errante, no mesmo Eido
    moves: Vai dar a outro Eido
    ends: O Movemento Errante remata aquí
  oneTurnLeft: Aguanta a súa próxima quenda, e despois morre se non hai rescate.
  lastTurn: "{name} está a afogar, e morre ao final desta quenda se non hai rescate."
  aRescue: un rescate
  rescues: "{rescuer} rescata a {name}"
  rescued: Rescatan a {name}
  safe:
    boat: No mesmo, a bordo dunha embarcación
    swimming: No mesmo, a nado
    foot: En terra
  impossible: "«{way}» non é posible neste tipo de Eido: {eido}. Cambia unha das dúas cousas na ficha."
  notTraveller: "{name} non é un viaxeiro. Só os viaxeiros xogan quendas e sofren accidentes."
  isDead: "{name} morreu."
  unfinished: A última quenda ou accidente de {name} non rematou. Responde antes á súa tarxeta.
  waitsForGM: "A última quenda ou accidente de {name} está pendente do DX."
  drowningOver: "Este afogamento xa rematou."
  movedOn: "{name} seguiu o seu camiño desde esta tarxeta."
  shockRenewed: "{name} sofre outro shock, que dura unha quenda máis."
  wrongMount: "{animal}: esta montura non pode ir por este tipo de Eido: {eido}. Cambia o Eido ou a forma de viaxar na ficha."
  dryLand: "{name} non pode afogar en terra firme."
rows:
  notWhole: "Fila {row}: un total debe ser un número enteiro entre −{limit} e {limit}, ou quedar en branco se non hai límite."
  noResult: A fila {row} non ten resultado.
  backwards: A fila {row} comeza por riba de onde remata.
  gap: Ningunha fila cobre un total de {total}.
  overlap: Dúas filas cobren un total de {total}.
welcome:
  about:
    eidos: Viaxes a pé, en montura, en carro ou en barca, cos seus accidentes. Os seus viaxeiros caben en calquera regulamento.
