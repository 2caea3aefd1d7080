sheet:
  new:
    spell: Yeni büyü
