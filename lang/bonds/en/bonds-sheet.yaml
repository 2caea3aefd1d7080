sheet:
  bonds: Bonds
  bondWith: Whom it names
  namesInText: Whoever the sentence names
  namesFound: "In the sentence: {names}"
  gone: Someone who is gone
  new:
    bond: New bond
  todo:
    bond: Write a bond that names another character.
