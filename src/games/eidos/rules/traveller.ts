import { refuse } from "../../../engine/rules-error.ts";
import type { ActorSnapshot, ItemSnapshot } from "../../../engine/actor-snapshot.ts";
import { say, type Text } from "../../../engine/text.ts";
import { readSituation, type Situation } from "./accidents.ts";
import { ANIMALS, isSea, type Way } from "./eidos.ts";

declare module "../../../engine/actor-snapshot.ts" {
  interface ActorData {
    species?: string;
    eido?: string;
    besideSea?: boolean;
    lar?: boolean;
    travel?: string;
    conveyance?: string;
    animals?: { kind: string; modifier: number }[];
  }
  interface ItemData {
    /** A conveyance's kind, and that of its animal. */
    kind?: string;
    animal?: string;
    flies?: boolean;
  }
}

/** Drifting is stored as the ordinary way of travel plus the state `drifting`, so that the token HUD and the sheet agree. */
const ADRIFT: Record<string, Way> = { foot: "airDrift", swimming: "seaDrift", boat: "driftingBoat" };

/** The ways that a traveller's `system.travel` can hold. */
export const STORED_WAYS = ["foot", "swimming", "diving", "mount", "boat", "submarine", "cart"] as const;

export const CONVEYANCES = ["mount", "boat", "submarine", "cart"] as const;

export function storedWay(way: Way): { travel: string; drifting: boolean } {
  const [interrupted] = Object.entries(ADRIFT).find(([, adrift]) => adrift === way) ?? [];
  return { travel: interrupted ?? way, drifting: interrupted !== undefined };
}

export function hasState({ states }: ActorSnapshot, id: string): boolean {
  return states.some(({ state }) => state === id);
}

/** Where a traveller is and how they travel. It may be a pair that cannot happen, which `caseOf` refuses. */
export function situationOf(snapshot: ActorSnapshot): Situation {
  if (snapshot.type !== "traveller") refuse("travel.notTraveller", { name: snapshot.name });
  const { species = "", eido = "", travel = "", besideSea } = snapshot.system;
  const way = (hasState(snapshot, "drifting") && ADRIFT[travel]) || travel;
  return readSituation({ species, eido, travel: way, besideSea });
}

export function isInLar(snapshot: ActorSnapshot): boolean {
  return (
    snapshot.system.lar === true &&
    !isSea(snapshot.system.eido ?? "") &&
    !storedWay(situationOf(snapshot).travel).drifting
  );
}

/** The items that can carry a traveller in a way of travel. A cart's draught animal can be ridden. */
export function conveyancesFor(snapshot: ActorSnapshot, way: Way): ItemSnapshot[] {
  const { travel } = storedWay(way);
  return snapshot.items.filter(({ type, system: { kind, condition, animal } }) => {
    if (type !== "conveyance" || condition === "lost") return false;
    return kind === travel ? condition === "sound" : kind === "cart" && travel === "mount" && Boolean(animal);
  });
}

/** The item in use. A passenger has none. */
export function conveyanceOf(snapshot: ActorSnapshot): ItemSnapshot | undefined {
  const fitting = conveyancesFor(snapshot, situationOf(snapshot).travel);
  const chosen = fitting.find(({ id }) => id === snapshot.system.conveyance);
  return chosen ?? fitting.find(({ system }) => system.kind === snapshot.system.travel);
}

export function animalLabel(animal: string): Text {
  return ANIMALS.some((each) => each === animal) ? say(`travel.animal.${animal}`) : animal;
}

export function animalModifier({ system }: ActorSnapshot, animal: string): number {
  const plain = (kind: string): string => kind.trim().toLowerCase();
  return system.animals?.find(({ kind }) => plain(kind) === plain(animal))?.modifier ?? 0;
}
