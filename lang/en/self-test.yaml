selfTest:
  data: Data and compendiums
  play: Cards in play
  sheets: Sheets
  models: Every type of actor, item and card has its data model
  packs: Every compendium document is valid
  actors: Every kind of actor opens its sheet
  items: Every kind of item opens its sheet
  activeGmOnly: Only the active GM can run the self-test.
  name: Self-test
  open: Open the self-test
  hint: Checks that Tirada works in this Foundry, and gives a report for a bug.
  about: The self-test plays Tirada for about a minute with actors of its own, and then removes them. Run it in one tab, while nobody rolls. It saves one small file, and provokes a few error notices on purpose.
  run: Run
  copy: Copy the report
  copied: The report has been copied.
  report: Report
  summary: "Passed: {passed}. Failed: {failed}. Not run: {skipped}."
  noCanvas: It needs the canvas, which is turned off.
  alone: It needs another user online.
  interface: Foundry's interface
  assumptions: Assumptions about Foundry
  importAndExport: A move is imported from a file and exported again
  socket: Another client gets a socket message, and knows who sent it
  probes: What Foundry does where no source says
  server: The server says who wrote last, and agrees with this tab
