TYPES:
  Actor:
    party: Party
party:
  members: Members
  addMember: Add a member
  dismiss: Take {name} out of the party
  vacant: Nobody. Drag someone here.
  positionOf: Position of {name}
  position:
    vanguard: Vanguard
    main: Main body
    rearguard: Rearguard
  paceLabel: Pace
  pace:
    slow: Slow
    fast: Fast
    running: Running
  pays: "{name} pays"
  clocks: Clocks
  addClock: Add a clock
  addSecretClock: Add a secret clock
  restoreClock: Add the clock for {moves}
  tickedBy: Advanced by {moves}
  segments: Segments
  full: Full
  secret: Secret
  refusal:
    party: A party cannot be a member of a party.
    pack: "{name} is in a compendium. Import them into the world first."
    taken: "{name} is already in “{party}”. Take them out of it first."
    notActor: Only characters and NPCs can join a party.
    noMember: None of your characters in this party can do that.
