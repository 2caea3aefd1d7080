TYPES:
  Item:
    spell: Spell
spellbook:
  title: Spellbook
  domain: Domain
  domains: Domains
  addDomain: Another domain
  anyDomain: Open to anyone
  memorised: Memorised
  forgotten: Forgotten
  unmemorised: Not memorised
  mastered: Mastered
  read: Read
  readHint: A long rest memorises the spells ticked as read.
  tally: Memorised {memorised}/{limit} · Read {read}/{limit}
  limit: Limit
  limitHint: Leave it blank to follow the rules.
  greater: Greater effect
  aspect:
    damage: More damage
    duration: Lasts longer
    targets: More targets
  extraHint: Damage to add, such as 1d6
  extraIsText: A spell with damage needs a formula under “More damage”. Change or clear that first.
  written: "{spell} is already in this spellbook."
  none: "{name} has no spellbook."
  askAllow: "{objection} Allow it anyway?"
  onlyGM: "{objection} The GM can do it for you."
