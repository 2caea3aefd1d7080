moveGear:
  moved: Moved {item} from {giver} to {taker}.
  notYours: "{item} stays where it is, as you do not own the sheet that holds it. Ask the GM to move it."
  failed: "{item} could not be moved from {giver} to {taker}. {reason}"
  contested: Someone else took {item} from {giver} at the same moment. Check how many {taker} has.
