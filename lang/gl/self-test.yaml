selfTest:
  data: Datos e compendios
  play: Tarxetas en xogo
  sheets: Follas
  models: Cada tipo de actor, obxecto e tarxeta ten o seu modelo de datos
  packs: Todos os documentos dos compendios son válidos
  melee: Corpo a corpo admite unha escolla, dana unha soa ficha sen vincular e desfaise
  chain: Unha persecución do Guardián pide máis tiradas, deixa estados e desfaise
  will: A Vontade compra un éxito, e ao desfacer recupérase
  request: Unha tirada pedida respóndese na súa tarxeta
  accident: Un accidente deixa unha barca á deriva, e a quenda seguinte pérdea
  harm: O dano directo aplícase, menos a armadura
  table: Unha táboa tírase e sae no chat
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
  buttons: A folla, o diálogo e os botóns da tarxeta danan a ficha marcada como obxectivo
  statuses: Un estado ten icona na ficha, e un monstro a 0 queda como derrotado
  effects: A bonificación dun efecto activo desaparece co efecto
  popout: Unha tarxeta en xanela á parte segue o seu actor e os seus propios cambios
  tableSheet: A folla dunha táboa de dano amosa as filas do mundo
  journalLink: Unha ligazón dun diario tira pola ficha seleccionada
  importAndExport: Un movemento impórtase dun ficheiro e vólvese exportar
  socket: Outro cliente recibe unha mensaxe do socket e sabe quen a enviou
  probes: Que fai Foundry onde ningunha fonte o di
  server: O servidor di quen escribiu por última vez e coincide con esta lapela
  storedLink: Unha ligazón oculta tirada dunha táboa non garda a súa dificultade
