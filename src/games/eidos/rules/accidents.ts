import { expected, oneOf, RulesError } from "../../../engine/rules-error.ts";
import { say } from "../../../engine/text.ts";
import { CLIFFS, EIDOS, isSmall, LAND, SEA, SPECIES, WAYS, type Eido, type Species, type Way } from "./eidos.ts";

export type AccidentEffect =
  | "airDrift"
  | "seaDrift"
  | "boatDrift"
  | "fallSeaward"
  | "fallInWater"
  | "thrownDown"
  | "drowning"
  | "mountControl"
  | "boatLost"
  | "cartBroken";

/** The groups of Eidos that a case can name. */
const PLACES = {
  rockyCliffs: ["rockyCliffs"],
  gorseCliffs: ["gorseCliffs"],
  otherLand: ["otherLand"],
  dangerousCoast: ["dangerousCoast"],
  cliffs: CLIFFS,
  land: LAND,
  quietSea: ["calmCoast", "openSea"],
  sea: SEA,
  anywhere: EIDOS,
} as const satisfies Record<string, readonly Eido[]>;

/** One row of the accident table. `damage` is added to the die, or is `null` where none is rolled. */
export type AccidentCase = readonly [
  travel: Way,
  place: keyof typeof PLACES,
  who: Species | "others" | "all",
  effects: readonly AccidentEffect[],
  damage: number | null,
];

/** The first row that fits applies. Beside the sea, `fallSeaward` is `fallInWater`. */
// prettier-ignore
export const ACCIDENTS: readonly AccidentCase[] = [
  ["foot",         "cliffs",         "oestrimio", ["airDrift"],                null],
  ["foot",         "rockyCliffs",    "others",    ["fallSeaward"],             2],
  ["foot",         "gorseCliffs",    "others",    ["fallSeaward"],             1],
  ["foot",         "otherLand",      "oestrimio", [],                          null],
  ["foot",         "otherLand",      "others",    [],                          -2],
  ["airDrift",     "land",           "all",       ["thrownDown"],              1],
  ["airDrift",     "sea",            "all",       ["fallInWater"],             null],
  ["swimming",     "sea",            "oestrimio", ["drowning"],                null],
  ["swimming",     "dangerousCoast", "others",    [],                          1],
  ["swimming",     "quietSea",       "marino",    [],                          null],
  ["swimming",     "quietSea",       "others",    ["seaDrift"],                null],
  ["seaDrift",     "sea",            "all",       ["drowning"],                null],
  ["diving",       "sea",            "marino",    [],                          null],
  ["diving",       "sea",            "others",    ["drowning"],                null],
  ["mount",        "anywhere",       "all",       ["mountControl"],            null],
  ["boat",         "sea",            "all",       ["boatDrift"],               null],
  ["driftingBoat", "sea",            "all",       ["fallInWater", "boatLost"], null],
  ["submarine",    "sea",            "all",       ["drowning"],                null],
  ["cart",         "land",           "all",       ["cartBroken"],              null],
];

export interface Situation {
  species: Species;
  eido: Eido;
  travel: Way;
  besideSea: boolean;
}

export interface Accident {
  effects: AccidentEffect[];
  damageModifier: number | null;
}

function rowsFor(travel: Way, eido: Eido): AccidentCase[] {
  return ACCIDENTS.filter(([way, place]) => way === travel && PLACES[place].some((each) => each === eido));
}

/** The species that have a row of their own here. */
export function singledOut({ travel, eido }: Situation): Species[] {
  return SPECIES.filter((species) => rowsFor(travel, eido).some(([, , who]) => who === species));
}

/** The ways of travel that can be found in a kind of Eido. */
export function waysIn(eido: Eido): Way[] {
  return WAYS.filter((way) => rowsFor(way, eido).length);
}

/** The row that applies, or the reason why the situation cannot happen. */
export function caseOf({ species, eido, travel }: Situation): AccidentCase {
  const row = rowsFor(travel, eido).find(([, , who]) => who === species || who === "others" || who === "all");
  if (row) return row;
  const reason = say("travel.impossible", { way: say(`travel.way.${travel}`), eido: say(`travel.place.${eido}`) });
  throw new RulesError(`travel: "${travel}" cannot happen in the Eido "${eido}"`, reason);
}

/** The one rule on top of the table: the small are carried off by any water that they fall into. */
export function withCurrent(species: Species, effects: AccidentEffect[]): AccidentEffect[] {
  return isSmall(species) && effects.includes("fallInWater") ? [...effects, "seaDrift"] : effects;
}

export interface AccidentInput {
  species: string;
  eido: string;
  travel: string;
  besideSea?: boolean | undefined;
}

export function readSituation(input: AccidentInput): Situation {
  if (typeof input !== "object" || !input) expected("input", "an object with a species, eido and travel", input);
  const { besideSea = false } = input;
  if (typeof besideSea !== "boolean") expected("besideSea", "true or false", besideSea);
  return {
    species: oneOf("species", input.species, SPECIES),
    eido: oneOf("eido", input.eido, EIDOS),
    travel: oneOf("travel", input.travel, WAYS),
    besideSea,
  };
}

/**
 * What an accident does to a traveller. A situation that cannot happen, such as swimming on land, is refused.
 * @example resolveAccident({ species: "mouro", eido: "rockyCliffs", travel: "foot" })
 * // { effects: ["fallSeaward"], damageModifier: 2 }
 */
export function resolveAccident(input: AccidentInput): Accident {
  const situation = readSituation(input);
  const [, , , listed, damageModifier] = caseOf(situation);
  const effects = listed.map((effect) => (effect === "fallSeaward" && situation.besideSea ? "fallInWater" : effect));
  return { effects: withCurrent(situation.species, effects), damageModifier };
}
