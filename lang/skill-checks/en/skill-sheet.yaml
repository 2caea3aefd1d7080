TYPES:
  Item:
    skill: Skill
    talent: Talent
skillSheet:
  skills: Skills
  skill: Skill
  talents: Talents
  points: "Points spent: {spent} of {total}"
  search: Find a skill
  legend: "A dash means untrained: you can still roll, at a higher difficulty. Level 0 is trained."
  level: Level
  levelOf: Level in {name}
  levelHint: Leave it blank for untrained
  train: Train
  untrain: Untrain
  group: Group
  key: Links and macros call it “{key}”.
  shared: While it is in the Items tab, it is on every character’s sheet.
  held: "{name} already has {item}."
  secret: Hide the difficulty of checks against this NPC
  bonusTo: Bonus to maximum {label}
  drive: What drives you
  addsTo: Adds to
  noSkill: to no skill yet
  always: always
  ticked: when ticked
  alwaysLabel: Always on, with no tick in the roll dialog
  todo:
    points: "Skill points left to share out: {left} of {total}."
    over: Your skills cost {over} more than your {total} points.
    most: No skill starts above {most}.
    drive: Write what drives you.
