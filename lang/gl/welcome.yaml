welcome:
  title: Dámosche a benvida a Tirada
  menu: Mesas de exemplo
  open: Escoller regulamento e exemplo
  hint: Escolle o regulamento do mundo e engade a súa mesa de exemplo.
  lead: Escolle un regulamento. A súa mesa de exemplo engade actores xa feitos, reparte os personaxes entre os teus xogadores, leva a todos a unha escena nova e abre as regras.
  later: Para comezar de cero, pecha esta xanela. Tela nos axustes cando a queiras.
  added: "Engadido por un módulo ou un ficheiro, sen mesa de exemplo. Dados: {dice}. Movementos: {count}."
  setTable: Preparar a mesa
  use: Usar estas regras
  working: Preparando…
  scene: "Exemplo: {ruleset}"
  tableSet: "A mesa de exemplo está lista: {ruleset}."
  chosen: Os personaxes novos usan agora {ruleset}.
  gone: Ese regulamento xa non está neste mundo.
  notInPacks: Nos compendios de Tirada falta «{id}». Volve instalar o sistema.
  failed: "O mundo segue como estaba. {cause}"
  leftOver: "Non se puido retirar: {names}. Téntao de novo para completar a mesa. {cause}"
