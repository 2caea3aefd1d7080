api:
  missingKind: "Isto precisa o efecto «{kind}», que non achega ningún módulo activo."
  missingFeature: "Isto precisa «{name}», que ningún módulo activo fornece."
  brokenKind: "O efecto «{kind}» fallou no seu módulo: {cause}"
  noOwnRoll: "{name} non ten unha tirada propia. Tira un dos seus movementos ou obxectos."
  noRollable: "{name} non ten nada que tirar co id «{id}»."
holdup:
  module: "Isto agarda por un módulo ou un regulamento que non está activo."
