moment:
  nothingToClear: "A {name} no le queda nada de lo que recuperarse aquí."
  forgottenSince: "Este descanso ya terminó: {name} ha olvidado {spell} desde entonces."
