import type { Ruleset } from "../../../engine/ruleset.ts";

export const SPECIES = [
  "solino",
  "rabuso",
  "mouro",
  "almuiuz",
  "marino",
  "oestrimio",
  "carcaman",
  "xenteCativa",
] as const;
export const CLIFFS = ["rockyCliffs", "gorseCliffs"] as const;
export const LAND = [...CLIFFS, "otherLand"] as const;
export const SEA = ["dangerousCoast", "calmCoast", "openSea"] as const;
export const EIDOS = [...LAND, ...SEA] as const;
export const WAYS = [
  "foot",
  "airDrift",
  "swimming",
  "seaDrift",
  "diving",
  "mount",
  "boat",
  "driftingBoat",
  "submarine",
  "cart",
] as const;

/** The animals that have a name in every language. A table can write in any other. */
export const ANIMALS = ["horse", "donkey", "ox", "boar", "dolphin", "seal", "eagle", "gull"] as const;

export type Species = (typeof SPECIES)[number];
export type Eido = (typeof EIDOS)[number];
export type Way = (typeof WAYS)[number];

export function isSea(eido: string): boolean {
  return SEA.some((each) => each === eido);
}

export function isCliffs(eido: string): boolean {
  return CLIFFS.some((each) => each === eido);
}

/** Whether an animal that does not fly can carry a rider in an Eido. Land animals can wade along a coast. */
export function canGo(animal: string, eido: string): boolean {
  if (["dolphin", "seal"].includes(animal)) return isSea(eido);
  return eido !== "openSea" || !["horse", "donkey", "ox", "boar"].includes(animal);
}

/** Too small to swim against the current. */
export function isSmall(species: Species): boolean {
  return species === "oestrimio" || species === "xenteCativa";
}

export const eidos = {
  id: "eidos",
  actorType: "traveller",
  attributes: [],
  attributeRange: [0, 0],
  resources: [
    { id: "light", start: 0, boxes: 3 },
    { id: "serious", start: 0, boxes: 3 },
    { id: "mortal", start: 0, boxes: 1 },
  ],
  states: [{ id: "shock" }, { id: "drifting" }, { id: "drowning" }, { id: "dead", fatal: true }],
  scales: [],
  moves: [],
} satisfies Ruleset;
