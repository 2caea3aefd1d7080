pack:
  eidos-tables: "Viaje por los Eidos: Tablas"
tables:
  damage: { name: Tabla de daño }
  rockyCliffs: { name: "Daño: acantilados rocosos" }
  gorseCliffs: { name: "Daño: acantilados de tojos" }
  otherLand: { name: "Daño: otros Eidos de tierra" }
  thrownDown: { name: "Daño: golpe contra el suelo" }
  dangerousCoast: { name: "Daño: costa peligrosa" }
  event:
    name: Tirada de evento
    description: Se tira una vez por turno, salvo en un Lar. El DJ describe todo lo que no sea un accidente.
  airDrift:
    name: Deriva por aire
    description: Se tira en lugar de moverse. Después se hace igualmente la tirada de evento.
  seaDrift:
    name: Deriva por mar
    description: Se tira en lugar de moverse. Después se hace igualmente la tirada de evento.
  house: (filas de la casa)
  houseNote: Estas filas son de la casa, no las del juego. El DJ puede introducir las verdaderas en los ajustes.
  enteredNote: Estas son las filas que el DJ introdujo en los ajustes.
  editInSettings: "Una tabla de daño toma sus filas de los ajustes. Cámbialas allí, en «Viaje por los Eidos: filas de daño»."
damageRows:
  name: "Viaje por los Eidos: filas de daño"
  open: Editar las filas de daño
  hint: Tirada trae filas de la casa. Si tienes el juego, introduce aquí las verdaderas.
  house: Se usan las filas de la casa.
  entered: Se usan tus propias filas.
  intro: Todos los accidentes y las tablas de daño siguen lo que guardes. Cada total de −1 a 8 debe estar en una sola fila. Deja un extremo en blanco para «o menos» u «o más».
  row: Fila {number}
  from: Desde
  to: Hasta
  result: Resultado
  add: Añadir una fila
  restore: Restaurar las filas de la casa
