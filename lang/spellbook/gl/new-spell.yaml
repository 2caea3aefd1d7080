sheet:
  new:
    spell: Novo conxuro
