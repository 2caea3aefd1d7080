TYPES:
  Item:
    spell: Conxuro
spellbook:
  title: Libro de conxuros
  domain: Dominio
  domains: Dominios
  addDomain: Outro dominio
  anyDomain: Para calquera
  memorised: Memorizado
  forgotten: Esquecido
  unmemorised: Sen memorizar
  mastered: Dominado
  read: Lido
  readHint: Un descanso longo memoriza os conxuros marcados como lidos.
  tally: Memorizados {memorised}/{limit} · Lidos {read}/{limit}
  limit: Límite
  limitHint: Déixao en branco para seguir as regras.
  greater: Efecto maior
  aspect:
    damage: Máis dano
    duration: Máis duración
    targets: Máis obxectivos
  extraHint: Dano que se suma, como 1d6
  extraIsText: Un conxuro con dano precisa unha fórmula en «Máis dano». Cambia ou borra antes ese campo.
  written: "{spell} xa está neste libro de conxuros."
  none: "{name} non ten libro de conxuros."
  askAllow: "{objection} Permitilo de todos os xeitos?"
  onlyGM: "{objection} O DX pode facelo por ti."
