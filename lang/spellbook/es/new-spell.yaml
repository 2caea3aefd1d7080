sheet:
  new:
    spell: Nuevo conjuro
