sheet:
  bonds: Vínculos
  bondWith: A quen nomea
  namesInText: Quen nomee a frase
  namesFound: "Na frase: {names}"
  gone: Alguén que xa non está
  new:
    bond: Vínculo novo
  todo:
    bond: Escribe un vínculo que nomee outro personaxe.
