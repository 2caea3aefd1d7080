selfTest:
  melee: Melee takes a pick, damages one unlinked token and is undone
  harm: Direct damage lands, less armour
  buttons: The sheet, the dialog and the card's buttons damage the targeted token
  statuses: A state has a token icon, and a monster at 0 is marked defeated
  effects: An Active Effect's bonus goes when the effect does
  popout: A popped-out card follows its actor and its own changes
