dialog:
  unmemorised: "{spell} (not memorised)"
rest:
  read: Spells to memorise, as marked in your spellbook
  memorise: Memorise {spells}
  memoriseNone: Memorise nothing
objection:
  unmemorised: "{item} is not memorised."
  busy: "{item} cannot be cast again until its last card is finished."
  domain: "{name} cannot write this spell: {domain} is not one of their domains."
  limit: "{name} can memorise {limit} spells at most, not {count}."
refusal:
  noSpell: "{name} has no such spell in their spellbook."
