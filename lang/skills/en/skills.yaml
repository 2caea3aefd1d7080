skills:
  name: Skill checks
  resource-endurance: Endurance
  resource-will: Will
  resource-drive: Drive
  resource-experience: Experience
  resource-earned: Skill points earned
  group-physical: Physical
  group-mental: Mental
  group-social: Social
  athletics: { name: Athletics }
  awareness: { name: Awareness }
  melee: { name: Melee }
  shoot: { name: Shoot }
  stealth: { name: Stealth }
  survival: { name: Survival }
  vehicles: { name: Vehicles }
  art: { name: Art }
  business: { name: Business }
  education: { name: Education }
  lore: { name: Lore }
  medicine: { name: Medicine }
  science: { name: Science }
  technology: { name: Technology }
  charm: { name: Charm }
  conviction: { name: Conviction }
  empathy: { name: Empathy }
  highSociety: { name: High Society }
  rhetoric: { name: Rhetoric }
  streetwise: { name: Streetwise }
  taunt: { name: Taunt }
  drive:
    name: Call on your Drive
    trigger: Once a game night, what drives you restores 1d6 Will.
  advance:
    name: Earn a skill point
    trigger: Five experience boxes are cleared for one skill point.
  rest:
    name: Rest
    trigger: Endurance, Will and Drive are restored.
  restAll:
    name: Rest for all
    trigger: Everyone’s Endurance, Will and Drive are restored.
welcome:
  about:
    skills: 2d6 plus a skill against a difficulty. Spend Will to turn a failure round.
