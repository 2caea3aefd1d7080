TYPES:
  Actor:
    party: Grupo
party:
  members: Integrantes
  addMember: Engadir a alguén
  dismiss: Sacar a {name} do grupo
  vacant: Ninguén. Arrastra a alguén aquí.
  positionOf: Posición de {name}
  position:
    vanguard: Vangarda
    main: Groso
    rearguard: Retagarda
  paceLabel: Ritmo
  pace:
    slow: Amodo
    fast: Á présa
    running: Correndo
  pays: paga {name}
  clocks: Reloxos
  addClock: Engadir un reloxo
  addSecretClock: Engadir un reloxo secreto
  restoreClock: Engadir o reloxo de {moves}
  tickedBy: Avanza con {moves}
  segments: Segmentos
  full: Completo
  secret: Secreto
  refusal:
    party: Un grupo non pode formar parte dun grupo.
    pack: "{name} está nun compendio. Antes hai que importar a súa ficha ao mundo."
    taken: "{name} xa está en «{party}». Antes ten que saír dese grupo."
    notActor: Só os personaxes e os PNX poden unirse a un grupo.
    noMember: Ningún dos teus personaxes deste grupo pode facer iso.
