import { refuse } from "../../../engine/rules-error.ts";
import type { Sheet, SheetItem } from "../../../engine/actor-snapshot.ts";
import { say, type Text } from "../../../engine/text.ts";
import { readSituation, type Situation } from "./accidents.ts";
import { ANIMALS, isSea, type Way } from "./eidos.ts";

/** A drifting way of travel is stored as the way that it interrupts, plus the state, so a token and its sheet agree. */
const ADRIFT: Record<string, Way> = { foot: "airDrift", swimming: "seaDrift", boat: "driftingBoat" };

/** The ways that a traveller's `system.travel` can hold. */
export const STORED_WAYS = ["foot", "swimming", "diving", "mount", "boat", "submarine", "cart"] as const;

export const CONVEYANCES = ["mount", "boat", "submarine", "cart"] as const;

export function storedWay(way: Way): { travel: string; drifting: boolean } {
  const [interrupted] = Object.entries(ADRIFT).find(([, adrift]) => adrift === way) ?? [];
  return { travel: interrupted ?? way, drifting: interrupted !== undefined };
}

export function hasState({ states }: Sheet, id: string): boolean {
  return states.some(({ state }) => state === id);
}

/** Where a traveller is and how they travel. It may be a pair that cannot happen, which `caseOf` refuses. */
export function situationOf(sheet: Sheet): Situation {
  if (sheet.type !== "traveller") refuse("travel.notTraveller", { name: sheet.name });
  const { species = "", eido = "", travel = "", besideSea } = sheet.system;
  const way = (hasState(sheet, "drifting") && ADRIFT[travel]) || travel;
  return readSituation({ species, eido, travel: way, besideSea });
}

export function isInLar(sheet: Sheet): boolean {
  return sheet.system.lar === true && !isSea(sheet.system.eido ?? "") && !storedWay(situationOf(sheet).travel).drifting;
}

/** The items that can carry a traveller in a way of travel. A cart's draught animal can be ridden. */
export function conveyancesFor(sheet: Sheet, way: Way): SheetItem[] {
  const { travel } = storedWay(way);
  return sheet.items.filter(({ type, system: { kind, condition, animal } }) => {
    if (type !== "conveyance" || condition === "lost") return false;
    return kind === travel ? condition === "sound" : kind === "cart" && travel === "mount" && Boolean(animal);
  });
}

/** The item in use. A passenger has none. */
export function conveyanceOf(sheet: Sheet): SheetItem | undefined {
  const fitting = conveyancesFor(sheet, situationOf(sheet).travel);
  const chosen = fitting.find(({ id }) => id === sheet.system.conveyance);
  return chosen ?? fitting.find(({ system }) => system.kind === sheet.system.travel);
}

export function animalLabel(animal: string): Text {
  return ANIMALS.some((each) => each === animal) ? say(`travel.animal.${animal}`) : animal;
}

export function animalModifier({ system }: Sheet, animal: string): number {
  const plain = (kind: string): string => kind.trim().toLowerCase();
  return system.animals?.find(({ kind }) => plain(kind) === plain(animal))?.modifier ?? 0;
}
