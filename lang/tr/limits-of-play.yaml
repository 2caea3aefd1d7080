helpless:
  state: "{name} harekete geçemez: {state}."
  out: "{name} saf dışı."
