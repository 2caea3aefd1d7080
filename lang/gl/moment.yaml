moment:
  nothingToClear: "A {name} non lle queda nada do que recuperarse aquí."
  forgottenSince: "Este descanso xa rematou: {name} esqueceu {spell} desde entón."
