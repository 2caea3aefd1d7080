welcome:
  title: Welcome to Tirada
  menu: Example tables
  open: Pick a rule set and example
  hint: Choose the world’s rule set, and add its example table.
  lead: Pick a rule set. Its example table adds ready-made actors, hands the characters to your players, moves everyone to a new scene and opens the rules.
  later: To start from nothing, close this window. It is in the settings whenever you want it.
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
