sheet:
  new:
    skill: Nova habilidade
    talent: Novo talento
