TYPES:
  Actor:
    party: Grupo
party:
  members: Integrantes
  addMember: Añadir a alguien
  dismiss: Sacar a {name} del grupo
  vacant: Nadie. Arrastra a alguien aquí.
  positionOf: Posición de {name}
  position:
    vanguard: Vanguardia
    main: Grueso
    rearguard: Retaguardia
  paceLabel: Ritmo
  pace:
    slow: Despacio
    fast: Deprisa
    running: Corriendo
  pays: paga {name}
  clocks: Relojes
  addClock: Añadir un reloj
  addSecretClock: Añadir un reloj secreto
  restoreClock: Añadir el reloj de {moves}
  tickedBy: Avanza con {moves}
  segments: Segmentos
  full: Completo
  secret: Secreto
  refusal:
    party: Un grupo no puede formar parte de un grupo.
    pack: "{name} está en un compendio. Antes hay que importar su ficha al mundo."
    taken: "{name} ya está en «{party}». Antes tiene que salir de ese grupo."
    notActor: Solo los personajes y los PNJ pueden unirse a un grupo.
    noMember: Ninguno de tus personajes de este grupo puede hacer eso.
