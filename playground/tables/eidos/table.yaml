settings:
  tirada.ruleset: eidos
example: { of: eidos }
party:
  name: The party
  img: systems/tirada/assets/icons/party.svg
  members: { eidos.xela: main, eidos.breo: main, eidos.uxia: main, eidos.roi: main, eidos.sabela: main }
  system: { format: 2 }
