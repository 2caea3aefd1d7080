dialog:
  noParty: There is no party, so positions and pace are unknown. The card will offer to make one.
clock:
  unnamed: Clock
  full: The clock “{name}” is full.
  noParty: There was no party, so no clock advanced.
  makeParty: Make a party
  tick: Advance the clock
