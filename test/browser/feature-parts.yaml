# A table's own rule set that turns on skills, spells, bonds and the party.
format: 1
ruleset:
  id: harbour
  attributes: [grit, wits]
  attributeRange: [-1, 3]
  resources:
    - { id: vigour, start: 6, max: 6, skill: rowing }
    - { id: lessons, start: 0, boxes: 3 }
  health: vigour
  states: [{ id: soaked }]
  scales:
    - dice: 2d6
      bands: [{ id: miss }, { id: partial, from: 7 }, { id: success, from: 10 }]
  bonds: true
  skills:
    groups: { deck: [rowing, knots], shore: [haggling] }
    startingPoints: 5
    startingMost: 3
    earned: lessons
    initiative: rowing
  # The Guardian's rules have a domain "tide" too, under another name.
  spells: { limit: wits, domains: [tide, fog] }
  party: { clocks: [storm] }
  text:
    en:
      name: Harbour
      attribute-grit: Grit
      attribute-wits: Wits
      short-grit: GRT
      short-wits: WIT
      resource-vigour: Vigour
      resource-lessons: Lessons
      state-soaked: Soaked
      group-deck: On deck
      group-shore: Ashore
      rowing.name: Rowing
      knots.name: Knots
      haggling.name: Haggling
      domain-tide: Spring tide
      domain-fog: Sea fog
      clock-storm: The storm
  moves:
    - id: harbour.sail
      adds: [grit]
      bands:
        miss:
          effects: [{ type: clock, clock: storm, by: 1 }]
      text:
        en:
          name: Set Sail
          band-miss: The sky darkens.
  actions:
    - id: harbour.sleep
      effects: [{ type: item, change: memorise }]
      text:
        en:
          name: Sleep Ashore
