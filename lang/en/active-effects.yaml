activeEffect:
  heldValue: "{name}: an Active Effect holds this value at {value}. Disable the effect to change it."
  notMarked: "{name}: the defeated mark could not be changed. {cause}"
