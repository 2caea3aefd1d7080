dialog:
  unmemorised: "{spell} (sin memorizar)"
rest:
  read: Conjuros que memorizar, según lo marcado en tu libro
  memorise: Memorizar {spells}
  memoriseNone: No memorizar nada
objection:
  unmemorised: El conjuro {item} no está memorizado.
  busy: No se puede volver a lanzar {item} hasta terminar su última tarjeta.
  domain: "{name} no puede escribir este conjuro: {domain} no es uno de sus dominios."
  limit: "{name} puede memorizar {limit} conjuros como máximo, no {count}."
refusal:
  noSpell: "{name} no tiene ese conjuro en su libro."
