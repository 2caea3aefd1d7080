helpless:
  state: "{name} non pode actuar: {state}."
  out: "{name} está fóra de combate."
