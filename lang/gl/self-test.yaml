selfTest:
  data: Datos e compendios
  play: Tarxetas en xogo
  sheets: Follas
  models: Cada tipo de actor, obxecto e tarxeta ten o seu modelo de datos
  packs: Todos os documentos dos compendios son válidos
  actors: Cada clase de actor abre a súa folla
  items: Cada clase de obxecto abre a súa folla
  activeGmOnly: Só o DX activo pode executar a autocomprobación.
  name: Autocomprobación
  open: Abrir a autocomprobación
  hint: Comproba que Tirada funciona neste Foundry e dá un informe para comunicar un fallo.
  about: A autocomprobación xoga a Tirada arredor dun minuto con actores propios e despois retíraos. Execútaa nunha soa lapela, mentres ninguén tira. Garda un ficheiro pequeno e provoca adrede algúns avisos de erro.
  run: Executar
  copy: Copiar o informe
  copied: Copiouse o informe.
  report: Informe
  summary: "Ben: {passed}. Con fallos: {failed}. Sen executar: {skipped}."
  noCanvas: Precisa o lenzo, que está desactivado.
  alone: Precisa outro usuario conectado.
  interface: A interface de Foundry
  assumptions: Suposicións sobre Foundry
  importAndExport: Un movemento impórtase dun ficheiro e vólvese exportar
  socket: Outro cliente recibe unha mensaxe do socket e sabe quen a enviou
  probes: Que fai Foundry onde ningunha fonte o di
  server: O servidor di quen escribiu por última vez e coincide con esta lapela
