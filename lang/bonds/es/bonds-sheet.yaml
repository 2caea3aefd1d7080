sheet:
  bonds: Vínculos
  bondWith: A quién nombra
  namesInText: Quien nombre la frase
  namesFound: "En la frase: {names}"
  gone: Alguien que ya no está
  new:
    bond: Vínculo nuevo
  todo:
    bond: Escribe un vínculo que nombre a otro personaje.
