settings:
  tirada.ruleset: skills
example: { of: skills }
party:
  name: The party
  img: systems/tirada/assets/icons/party.svg
  members: { skills.nora: main, skills.idris: main, skills.mina: main, skills.tom: main }
  system: { format: 2 }
