dialog:
  unmemorised: "{spell} (sen memorizar)"
rest:
  read: Conxuros que memorizar, segundo o marcado no teu libro
  memorise: Memorizar {spells}
  memoriseNone: Non memorizar nada
objection:
  unmemorised: O conxuro {item} non está memorizado.
  busy: Non se pode volver lanzar {item} ata rematar a súa última tarxeta.
  domain: "{name} non pode escribir este conxuro: {domain} non é un dos seus dominios."
  limit: "{name} pode memorizar {limit} conxuros como máximo, non {count}."
refusal:
  noSpell: "{name} non ten ese conxuro no seu libro."
