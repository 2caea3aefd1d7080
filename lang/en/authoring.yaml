homebrew:
  nearest: "{problem} Did you mean “{name}”?"
editor:
  partOn: This move has it
  field:
    orFewer: Or fewer
    heading: Heading on the sheet
