helpless:
  state: "{name} no puede actuar: {state}."
  out: "{name} está fuera de combate."
