TYPES:
  Item:
    spell: Conjuro
spellbook:
  title: Libro de conjuros
  domain: Dominio
  domains: Dominios
  addDomain: Otro dominio
  anyDomain: Para cualquiera
  memorised: Memorizado
  forgotten: Olvidado
  unmemorised: Sin memorizar
  mastered: Dominado
  read: Leído
  readHint: Un descanso largo memoriza los conjuros marcados como leídos.
  tally: Memorizados {memorised}/{limit} · Leídos {read}/{limit}
  limit: Límite
  limitHint: Déjalo en blanco para seguir las reglas.
  greater: Efecto mayor
  aspect:
    damage: Más daño
    duration: Más duración
    targets: Más objetivos
  extraHint: Daño que se suma, como 1d6
  extraIsText: Un conjuro con daño necesita una fórmula en «Más daño». Cambia o borra antes ese campo.
  written: "{spell} ya está en este libro de conjuros."
  none: "{name} no tiene libro de conjuros."
  askAllow: "{objection} ¿Permitirlo de todos modos?"
  onlyGM: "{objection} El DJ puede hacerlo por ti."
