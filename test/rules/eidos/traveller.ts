import { storedWay } from "../../../src/games/eidos/rules/traveller.ts";

/** A traveller whose uuid is their name. `ride` is the system data of a conveyance. */
export function traveller(name, { way = "foot", states = [], wounds = {}, ride, ...system } = {}) {
  const { travel, drifting } = storedWay(way);
  const count = (wound) => ({ value: wounds[wound] ?? 0, max: null });
  return {
    uuid: name,
    name,
    type: "traveller",
    system: {
      ...{ ruleset: "eidos", attributes: {}, armour: 0, damage: "", carried: [], bonds: [] },
      ...{ species: "mouro", eido: "otherLand", besideSea: false, lar: false, travel, conveyance: "", animals: [] },
      resources: { light: count("light"), serious: count("serious"), mortal: count("mortal") },
      ...system,
    },
    states: [...states, ...(drifting ? ["drifting"] : [])].map((state) => ({ id: state, state })),
    items: ride ? [{ id: "ride", type: "conveyance", name: "Ride", system: { condition: "sound", ...ride } }] : [],
  };
}
