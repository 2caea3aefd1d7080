eidos:
  name: Viaje por los Eidos
  resource-light: Heridas leves
  resource-serious: Heridas graves
  resource-mortal: Heridas mortales
  state-shock: En shock
  state-drifting: A la deriva
  state-drowning: Ahogándose
  state-dead: Sin vida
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
    others: los demás
    all: cualquiera
    but: "cualquiera salvo {species}"
  place:
    rockyCliffs: Acantilados rocosos
    gorseCliffs: Acantilados de tojos
    otherLand: Otros Eidos de tierra
    dangerousCoast: Costa peligrosa
    calmCoast: Costa tranquila
    openSea: Mar abierto
    cliffs: Cualquier acantilado
    land: Cualquier Eido de tierra
    quietSea: Costa tranquila o mar abierto
    sea: Cualquier Eido de mar
    anywhere: Cualquier Eido
  besideTheSea: "{eido}, junto al mar"
  way:
    foot: A pie
    airDrift: A la deriva por el aire
    swimming: A nado
    seaDrift: A la deriva en el mar
    diving: Buceando
    mount: En montura
    boat: En embarcación
    driftingBoat: En embarcación a la deriva
    submarine: En submarino
    cart: En carro
  animal:
    horse: Caballo
    donkey: Burro
    ox: Buey
    boar: Jabalí
    dolphin: Delfín
    seal: Foca
    eagle: Águila
    gull: Gaviota
  turn: Turno
  eventRoll: Tirada de evento
  event:
    coin: Una moneda o una pista
    object: Un objeto
    plant: Una planta especial
    animal: Un animal
    being: Un ser mágico
    accident: Accidente
  finds: "Di qué encuentra {name}: {what}"
  case: "Caso: {way} · {place} · {who}"
  becauseSea: Los acantilados están junto al mar, así que la caída acaba en el agua.
  becauseSmall: "{species}: no tiene tamaño para resistir la corriente."
  effect:
    none: No pasa nada.
    onlyDamage: Un buen golpe, en el mismo Eido.
    airDrift: El viento sopla y queda a la deriva por el aire.
    seaDrift: La corriente tira y queda a la deriva en el mar.
    boatDrift: La embarcación queda a la deriva.
    fallSeaward: Cae un Eido en dirección al mar.
    fallInWater: Cae al agua.
    thrownDown: Se estrella contra el suelo, en el mismo Eido.
    drowning: Empieza a ahogarse.
    mountControl: La montura se desboca y hay que controlarla.
    boatLost: La embarcación se pierde.
    cartBroken: El carro se rompe.
  damage: Tabla de daño
  houseDamage: Tabla de daño (filas de la casa)
  thisCase: Este caso
  harm:
    unhurt: Sin daño
    shock: Shock
    light: Herida leve
    serious: Herida grave
    mortal: Herida mortal
    death: Muerte fulminante
  converts: Tres heridas leves hacen una grave.
  immobile: "{name} tiene demasiadas heridas para moverse."
  inShock: "{name} está en shock y no puede moverse este turno."
  inLar: En un Lar no hay tirada de evento, y se cura una herida leve.
  dies: "{name} muere"
  spared: El DJ le perdona la vida
  where: ¿En qué tipo de Eido está ahora {name}?
  now: "{way} desde aquí"
  nowIn: "{way} desde aquí · {eido}"
  ride: { damaged: "avería de {name}", lost: "pérdida de {name}" }
  howToGoOn: ¿Cómo sigue el viaje?
  goOnFoot: Seguir a pie
  rideDraught: Montar el animal de tiro
  ridersRoll: "Control de montura: quien monta"
  gmsRoll: "Control de montura: el DJ"
  inControl: Mantiene el control
  mountLost: Pierde la montura
  shockedRider: Quien monta en shock pierde la montura sin tirar.
  driftBy:
    air: Deriva por aire
    sea: Deriva por mar
  drift:
    setDownHighest: Se posa sin daño en el Eido adyacente de número más alto. Si es de mar, la deriva sigue por mar.
    setDownLowest: Se posa sin daño en el Eido adyacente de número más bajo. Si es de mar, la deriva sigue por mar.
    blownHighest: Vuela al Eido adyacente de número más alto y sigue a la deriva.
    blownLowest: Vuela al Eido adyacente de número más bajo y sigue a la deriva.
    drops: El viento cesa. Sobre tierra, es daño −1. Sobre el mar no hay daño, y la deriva sigue por mar.
    control: Una ocasión de recuperar el control. Un oestrimio o la xente cativa necesitan una embarcación para ello.
    stays: Sigue a la deriva, en el mismo Eido.
    carried: Va a parar al Eido adyacente de número más bajo. De una costa tranquila a tierra, llega a salvo.
    unknown: Tirada no tiene este resultado, así que decide el DJ.
  tooSmall: "{species}: sin embarcación, solo se queda donde está."
  gmRules: ¿Qué hace la deriva?
  ruling:
    stays: Sigue a la deriva, en el mismo Eido
    moves: Va a parar a otro Eido
    ends: La deriva acaba aquí
  oneTurnLeft: Aguanta su próximo turno, y después muere si no hay rescate.
  lastTurn: "{name} se ahoga, y muere al final de este turno si no hay rescate."
  aRescue: un rescate
  rescues: "{rescuer} rescata a {name}"
  rescued: Rescatan a {name}
  safe:
    boat: En el mismo, a bordo de una embarcación
    swimming: En el mismo, a nado
    foot: En tierra
  impossible: "«{way}» no es posible en este tipo de Eido: {eido}. Cambia una de las dos cosas en la ficha."
  notTraveller: "{name} no es un viajero. Solo los viajeros juegan turnos y sufren accidentes."
  isDead: "{name} ha muerto."
  unfinished: El último turno o accidente de {name} no ha terminado. Responde antes a su tarjeta.
  waitsForGM: "El último turno o accidente de {name} está pendiente del DJ."
  drowningOver: "Este ahogamiento ya ha terminado."
  movedOn: "{name} ha seguido su camino desde esta tarjeta."
  shockRenewed: "{name} sufre otro shock, que dura un turno más."
  wrongMount: "{animal}: esta montura no puede ir por este tipo de Eido: {eido}. Cambia el Eido o la forma de viajar en la ficha."
  dryLand: "{name} no puede ahogarse en tierra firme."
rows:
  notWhole: "Fila {row}: un total debe ser un número entero entre −{limit} y {limit}, o quedar en blanco si no hay límite."
  noResult: La fila {row} no tiene resultado.
  backwards: La fila {row} empieza por encima de donde acaba.
  gap: Ninguna fila cubre un total de {total}.
  overlap: Dos filas cubren un total de {total}.
welcome:
  about:
    eidos: Viajes a pie, en montura, en carro o en barca, con sus accidentes. Sus viajeros caben en cualquier reglamento.
