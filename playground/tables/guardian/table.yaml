settings:
  tirada.ruleset: guardian
example: { of: guardian }
party:
  name: The party
  img: systems/tirada/assets/icons/party.svg
  members: { guardian.warden: main, guardian.mage: main }
  system:
    format: 2
    pace: fast
    clocks:
      investigation: { name: "", value: 0, max: 6, secret: false }
      ritual: { name: The ritual, value: 1, max: 4, secret: true }
