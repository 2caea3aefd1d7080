pack:
  eidos-tables: "Eido travel: Tables"
tables:
  damage: { name: Damage table }
  rockyCliffs: { name: "Damage: rocky cliffs" }
  gorseCliffs: { name: "Damage: gorse cliffs" }
  otherLand: { name: "Damage: other land" }
  thrownDown: { name: "Damage: thrown down" }
  dangerousCoast: { name: "Damage: dangerous coast" }
  event:
    name: Event roll
    description: Rolled once a turn, except in a Lar. The GM describes anything but an accident.
  airDrift:
    name: Drifting by air
    description: Rolled in place of moving. The event roll still follows.
  seaDrift:
    name: Drifting by sea
    description: Rolled in place of moving. The event roll still follows.
  house: (house rows)
  houseNote: These are house rows, not the game’s own. The GM can enter the real ones in the settings.
  enteredNote: These are the rows that the GM entered in the settings.
  editInSettings: "A damage table takes its rows from the settings. Change them there, under “Eido travel: damage rows”."
damageRows:
  name: "Eido travel: damage rows"
  open: Edit the damage rows
  hint: Tirada ships house rows. If you own the game, enter the real ones here.
  house: The house rows are in use.
  entered: Your own rows are in use.
  intro: Every accident and every damage table follows what you save. Give each total from −1 to 8 exactly one row. Leave an end blank for “or less” or “or more”.
  row: Row {number}
  from: From
  to: To
  result: Result
  add: Add a row
  restore: Restore the house rows
