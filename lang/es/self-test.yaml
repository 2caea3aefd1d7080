selfTest:
  data: Datos y compendios
  play: Tarjetas en juego
  sheets: Hojas
  models: Cada tipo de actor, objeto y tarjeta tiene su modelo de datos
  packs: Todos los documentos de los compendios son válidos
  actors: Cada clase de actor abre su hoja
  items: Cada clase de objeto abre su hoja
  activeGmOnly: Solo el DJ activo puede ejecutar la autocomprobación.
  name: Autocomprobación
  open: Abrir la autocomprobación
  hint: Comprueba que Tirada funciona en este Foundry y da un informe para comunicar un fallo.
  about: La autocomprobación juega a Tirada cerca de un minuto con actores propios y luego los retira. Ejecútala en una sola pestaña, mientras nadie tira. Guarda un archivo pequeño y provoca a propósito algunos avisos de error.
  run: Ejecutar
  copy: Copiar el informe
  copied: Se ha copiado el informe.
  report: Informe
  summary: "Bien: {passed}. Con fallos: {failed}. Sin ejecutar: {skipped}."
  noCanvas: Necesita el lienzo, que está desactivado.
  alone: Necesita a otro usuario conectado.
  interface: La interfaz de Foundry
  assumptions: Suposiciones sobre Foundry
  importAndExport: Un movimiento se importa de un archivo y se vuelve a exportar
  socket: Otro cliente recibe un mensaje del socket y sabe quién lo envió
  probes: Qué hace Foundry donde ninguna fuente lo dice
  server: El servidor dice quién escribió por última vez y coincide con esta pestaña
