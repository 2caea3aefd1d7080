welcome:
  title: Te damos la bienvenida a Tirada
  menu: Mesas de ejemplo
  open: Elegir reglamento y ejemplo
  hint: Elige el reglamento del mundo y añade su mesa de ejemplo.
  lead: Elige un reglamento. Su mesa de ejemplo añade actores ya hechos, reparte los personajes entre tus jugadores, lleva a todos a una escena nueva y abre las reglas.
  later: Para empezar de cero, cierra esta ventana. La tienes en los ajustes cuando la quieras.
  added: "Añadido por un módulo o un archivo, sin mesa de ejemplo. Dados: {dice}. Movimientos: {count}."
  setTable: Preparar la mesa
  use: Usar estas reglas
  working: Preparando…
  scene: "Ejemplo: {ruleset}"
  tableSet: "La mesa de ejemplo está lista: {ruleset}."
  chosen: Los personajes nuevos usan ahora {ruleset}.
  gone: Ese reglamento ya no está en este mundo.
  notInPacks: En los compendios de Tirada falta «{id}». Vuelve a instalar el sistema.
  failed: "El mundo sigue como estaba. {cause}"
  leftOver: "No se pudo retirar: {names}. Inténtalo de nuevo para completar la mesa. {cause}"
