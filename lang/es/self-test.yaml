selfTest:
  data: Datos y compendios
  play: Tarjetas en juego
  sheets: Hojas
  models: Cada tipo de actor, objeto y tarjeta tiene su modelo de datos
  packs: Todos los documentos de los compendios son válidos
  melee: Cuerpo a cuerpo admite una elección, daña a una sola ficha sin vincular y se deshace
  chain: Una persecución del Guardián pide más tiradas, deja estados y se deshace
  will: La Voluntad compra un éxito, y al deshacer se recupera
  request: Una tirada pedida se responde en su tarjeta
  accident: Un accidente deja una barca a la deriva, y el turno siguiente la pierde
  harm: El daño directo se aplica, menos la armadura
  table: Una tabla se tira y sale en el chat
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
  buttons: La hoja, el diálogo y los botones de la tarjeta dañan a la ficha marcada como objetivo
  statuses: Un estado tiene icono en la ficha, y un monstruo a 0 queda como derrotado
  effects: La bonificación de un efecto activo desaparece con el efecto
  popout: Una tarjeta en ventana aparte sigue a su actor y a sus propios cambios
  tableSheet: La hoja de una tabla de daño muestra las filas del mundo
  journalLink: Un enlace de un diario tira por la ficha seleccionada
  importAndExport: Un movimiento se importa de un archivo y se vuelve a exportar
  socket: Otro cliente recibe un mensaje del socket y sabe quién lo envió
  probes: Qué hace Foundry donde ninguna fuente lo dice
  server: El servidor dice quién escribió por última vez y coincide con esta pestaña
  storedLink: Un enlace oculto sacado de una tabla no guarda su dificultad
