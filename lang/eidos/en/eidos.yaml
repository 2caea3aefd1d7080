eidos:
  name: Eido travel
  resource-light: Light wounds
  resource-serious: Serious wounds
  resource-mortal: Mortal wounds
  state-shock: In shock
  state-drifting: Drifting
  state-drowning: Drowning
  state-dead: Dead
travel:
  species:
    solino: Soliño
    rabuso: Rabuso
    mouro: Mouro
    almuiuz: Almuiuz
    marino: Mariño
    oestrimio: Oestrimio
    carcaman: Carcamán
    xenteCativa: Xente cativa
  who: { others: anyone else, all: anyone, but: "anyone except {species}" }
  place:
    rockyCliffs: Rocky cliffs
    gorseCliffs: Gorse cliffs
    otherLand: Other land
    dangerousCoast: Dangerous coast
    calmCoast: Calm coast
    openSea: Open sea
    cliffs: Either cliffs
    land: Any land
    quietSea: Calm coast or open sea
    sea: Any sea
    anywhere: Any Eido
  besideTheSea: "{eido}, beside the sea"
  way:
    foot: On foot
    airDrift: Adrift in the air
    swimming: Swimming
    seaDrift: Adrift in the sea
    diving: Diving
    mount: Riding
    boat: By boat
    driftingBoat: In a drifting boat
    submarine: By submarine
    cart: By cart
  animal:
    horse: Horse
    donkey: Donkey
    ox: Ox
    boar: Boar
    dolphin: Dolphin
    seal: Seal
    eagle: Eagle
    gull: Gull
  turn: Turn
  eventRoll: Event roll
  event:
    coin: A coin or a clue
    object: An object
    plant: A special plant
    animal: An animal
    being: A magical being
    accident: Accident
  finds: "Say what {name} comes across: {what}"
  case: "Case: {way} · {place} · {who}"
  becauseSea: The cliffs are beside the sea, so the fall ends in the water.
  becauseSmall: "{species}: too small to resist the current."
  effect:
    none: Nothing happens.
    onlyDamage: A hard knock, in the same Eido.
    airDrift: The wind takes them, and they drift through the air.
    seaDrift: The current takes them, and they drift at sea.
    boatDrift: The boat is adrift.
    fallSeaward: They fall one Eido toward the sea.
    fallInWater: They fall into the water.
    thrownDown: They are thrown to the ground, in the same Eido.
    drowning: They begin to drown.
    mountControl: The mount bolts, and must be controlled.
    boatLost: The boat is lost.
    cartBroken: The cart breaks.
  damage: Damage table
  houseDamage: Damage table (house rows)
  thisCase: This case
  harm:
    unhurt: Unhurt
    shock: Shock
    light: Light wound
    serious: Serious wound
    mortal: Mortal wound
    death: Instant death
  converts: Three light wounds make a serious one.
  immobile: "{name} is too badly wounded to move."
  inShock: "{name} is in shock, and cannot move this turn."
  inLar: In a Lar there is no event roll, and one light wound heals.
  dies: "{name} dies"
  spared: The GM spares them
  where: What kind of Eido is {name} in now?
  now: "{way} from here"
  nowIn: "{way} from here · {eido}"
  ride: { damaged: "{name} is broken", lost: "{name} is lost" }
  howToGoOn: How does the journey go on?
  goOnFoot: Go on foot
  rideDraught: Ride the draught animal
  ridersRoll: "Mount control: the rider"
  gmsRoll: "Mount control: the GM"
  inControl: Control is kept
  mountLost: The mount is lost
  shockedRider: A rider in shock loses the mount without a roll.
  driftBy: { air: Drifting by air, sea: Drifting by sea }
  drift:
    setDownHighest: Set down unhurt in the highest-numbered adjacent Eido. If that is sea, the drift goes on by sea.
    setDownLowest: Set down unhurt in the lowest-numbered adjacent Eido. If that is sea, the drift goes on by sea.
    blownHighest: Blown to the highest-numbered adjacent Eido, and still drifting.
    blownLowest: Blown to the lowest-numbered adjacent Eido, and still drifting.
    drops: The wind drops. Over land that is damage −1. Over sea it does no harm, and the drift goes on by sea.
    control: A chance to regain control. An oestrimio or xente cativa needs a boat for that.
    stays: Still drifting, in the same Eido.
    carried: Carried to the lowest-numbered adjacent Eido. From a calm coast onto land is a safe landing.
    unknown: Tirada does not have this result, so the GM rules.
  tooSmall: "{species}: with no boat, they only stay where they are."
  gmRules: What does the drift do?
  ruling:
    stays: Still drifting, in the same Eido
    moves: Carried to another Eido
    ends: The drift ends here
  oneTurnLeft: They live through their next turn, and then die unless rescued.
  lastTurn: "{name} is drowning, and dies at the end of this turn unless rescued."
  aRescue: a rescue
  rescues: "{rescuer} rescues {name}"
  rescued: "{name} is rescued"
  safe:
    boat: The same one, aboard a boat
    swimming: The same one, swimming
    foot: Ashore
  impossible: "“{way}” cannot happen in this kind of Eido: {eido}. Change one of the two on the sheet."
  notTraveller: "{name} is not a traveller. Only travellers take turns and have accidents."
  isDead: "{name} is dead."
  unfinished: "{name}’s last turn or accident is not finished. Answer its card first."
  waitsForGM: "{name}’s last turn or accident waits for the GM."
  drowningOver: "This drowning is over."
  movedOn: "{name} has moved on since this card."
  shockRenewed: "{name} is shocked again, so the shock lasts through another turn."
  wrongMount: "{animal}: this mount cannot go in this kind of Eido: {eido}. Change the Eido or the way of travel on the sheet."
  dryLand: "{name} cannot drown on dry land."
rows:
  notWhole: "Row {row}: a total must be a whole number between −{limit} and {limit}, or blank for an open end."
  noResult: Row {row} has no result.
  backwards: Row {row} starts above where it ends.
  gap: No row covers a total of {total}.
  overlap: Two rows cover a total of {total}.
welcome:
  about:
    eidos: Journeys on foot, mounted, by cart or by boat, with their accidents. Its travellers can join any rule set.
