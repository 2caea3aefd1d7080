activeEffect:
  heldValue: "{name}: un efecto activo mantén este valor en {value}. Desactiva o efecto para cambialo."
  notMarked: "{name}: non se puido cambiar a marca de derrota. {cause}"
