sheet:
  new:
    spell: New spell
