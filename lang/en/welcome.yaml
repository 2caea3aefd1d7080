welcome:
  title: Welcome to Tirada
  menu: Example tables
  open: Pick a rule set and example
  hint: Choose the world’s rule set, and add its example table.
  lead: Pick a rule set. Its example table adds ready-made actors, hands the characters to your players, moves everyone to a new scene and opens the rules.
  later: To start from nothing, close this window. It is in the settings whenever you want it.
  about:
    dungeon: Fantasy adventure on 2d6. Each move ends in a success, a success at a cost or trouble.
    guardian: Dangerous expeditions on 2d10, with spells, mounting fatigue and allies who step in.
    skills: 2d6 plus a skill against a difficulty. Spend Will to turn a failure round.
    eidos: Journeys on foot, mounted, by cart or by boat, with their accidents. Its travellers can join any rule set.
  added: "Added by a module or a file, with no example table. Dice: {dice}. Moves: {count}."
  setTable: Set the table
  use: Use these rules
  working: Setting up…
  scene: "Example: {ruleset}"
  tableSet: "The example table is ready: {ruleset}."
  chosen: New characters now use {ruleset}.
  gone: That rule set is no longer in this world.
  notInPacks: Tirada’s compendiums lack “{id}”. Install the system again.
  failed: "The world is as it was. {cause}"
  leftOver: "These could not be taken back: {names}. Try again to finish the table. {cause}"
