TYPES:
  Actor:
    traveller: Traveller
  Item:
    conveyance: Mount or vehicle
traveller:
  species: Species
  eido: Kind of Eido
  way: Way of travel
  besideSea: Beside the sea
  lar: In a Lar
  inUse: In use
  noRide: None of their own
  takeTurn: Take a turn
  turnOf: "{name}: take a turn"
  callAccident: Call an accident
  mend: Change to “{way}”
  outlook: An accident here
  losesMount: "Chance of losing the mount: {chance}. If it is lost:"
  withControl: These odds count the chance of keeping the mount.
  noDamage: No damage is rolled.
  wounds: Wounds
  immobile: Immobile
  conveyances: Mounts and vehicles
  animals: Animal modifiers
  animalsHint: Added to the roll to control a mount of that kind.
  animal: Animal
  draught: Draught animal
  modifier: Modifier
  listed: “{animal}” is already on the list. Change its modifier there.
  flies: Flies
  kindLabel: Kind
  kind:
    mount: Mount
    boat: Boat
    submarine: Submarine
    cart: Cart
