activeEffect:
  heldValue: "{name}: un efecto activo mantiene este valor en {value}. Desactiva el efecto para cambiarlo."
  notMarked: "{name}: no se pudo cambiar la marca de derrota. {cause}"
