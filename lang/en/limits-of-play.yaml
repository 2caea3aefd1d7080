helpless:
  state: "{name} cannot act: {state}."
  out: "{name} is out of action."
