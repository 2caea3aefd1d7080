sheet:
  new:
    skill: Nueva habilidad
    talent: Nuevo talento
