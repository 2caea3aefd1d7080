pack:
  eidos-tables: "Viaxe polos Eidos: Táboas"
tables:
  damage: { name: Táboa de Dano }
  rockyCliffs: { name: "Dano: Cantís rochosos" }
  gorseCliffs: { name: "Dano: Cantís de toxeiras" }
  otherLand: { name: "Dano: Outros Eidos de Terra" }
  thrownDown: { name: "Dano: golpe contra o chan" }
  dangerousCoast: { name: "Dano: Costa Perigosa" }
  event:
    name: Tirada de Evento
    description: Tírase unha vez por quenda, agás nun Lar. O DX describe todo o que non sexa un accidente.
  airDrift:
    name: Movemento Errante por Aire
    description: Tírase no canto de moverse. Despois faise igualmente a Tirada de Evento.
  seaDrift:
    name: Movemento Errante por Mar
    description: Tírase no canto de moverse. Despois faise igualmente a Tirada de Evento.
  house: (filas da casa)
  houseNote: Estas filas son da casa, non as do xogo. O DX pode introducir as verdadeiras nos axustes.
  enteredNote: Estas son as filas que o DX introduciu nos axustes.
  editInSettings: "Unha táboa de dano colle as filas dos axustes. Cámbiaas alí, en «Viaxe polos Eidos: filas de dano»."
damageRows:
  name: "Viaxe polos Eidos: filas de dano"
  open: Editar as filas de dano
  hint: Tirada trae filas da casa. Se tes o xogo, introduce aquí as verdadeiras.
  house: Úsanse as filas da casa.
  entered: Úsanse as túas propias filas.
  intro: Todos os accidentes e as táboas de dano seguen o que gardes. Cada total de −1 a 8 debe estar nunha soa fila. Deixa un extremo en branco para «ou menos» ou «ou máis».
  row: Fila {number}
  from: Desde
  to: Ata
  result: Resultado
  add: Engadir unha fila
  restore: Restaurar as filas da casa
