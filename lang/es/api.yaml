api:
  missingKind: "Esto necesita el efecto «{kind}», que no aporta ningún módulo activo."
  missingFeature: "Esto necesita «{name}», que ningún módulo activo proporciona."
  brokenKind: "El efecto «{kind}» falló en su módulo: {cause}"
  noOwnRoll: "{name} no tiene una tirada propia. Tira uno de sus movimientos u objetos."
  noRollable: "{name} no tiene nada que tirar con el id «{id}»."
holdup:
  module: "Esto espera a un módulo o a un reglamento que no está activo."
