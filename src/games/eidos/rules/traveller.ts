import { refuse } from "../../../engine/rules-error.ts";
import type { ActorSnapshot, ItemSnapshot } from "../../../engine/actor-snapshot.ts";
import { say, type Text } from "../../../engine/text.ts";
import { readSituation, waysIn, type Situation } from "./accidents.ts";
import { ANIMALS, canGo, isSea, type Eido, type Way } from "./eidos.ts";

declare module "../../../engine/actor-snapshot.ts" {
  interface ActorData {
    species?: string;
    eido?: string;
    besideSea?: boolean;
    lar?: boolean;
    travel?: string;
    conveyance?: string;
    /** How many times the Eido or the way of travel has been changed by hand. */
    leg?: number;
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

/** The way of travel that a stored one stands for. */
export function wayOf(travel: string, drifting: boolean): string {
  return (drifting && ADRIFT[travel]) || travel;
}

export function hasState({ states }: ActorSnapshot, id: string): boolean {
  return states.some(({ state }) => state === id);
}

/** Where a traveller is and how they travel. It may be a pair that cannot happen, which `caseOf` refuses. */
export function situationOf(snapshot: ActorSnapshot): Situation {
  if (snapshot.type !== "traveller") refuse("travel.notTraveller", { name: snapshot.name });
  const { species = "", eido = "", travel = "", besideSea } = snapshot.system;
  return readSituation({ species, eido, travel: wayOf(travel, hasState(snapshot, "drifting")), besideSea });
}

/** Nobody drowns on dry land, whatever state an effect or an older world has left on them. */
export function isDrowning(snapshot: ActorSnapshot): boolean {
  return hasState(snapshot, "drowning") && isSea(snapshot.system.eido ?? "");
}

/** Whether coming to an Eido, or taking to a way of travel, gets a drowning traveller out of the water. */
export function endsDrowning(eido: string, travel: string): boolean {
  return !isSea(eido) || travel === "boat";
}

export function isInLar(snapshot: ActorSnapshot): boolean {
  return (
    snapshot.system.lar === true &&
    !isSea(snapshot.system.eido ?? "") &&
    !storedWay(situationOf(snapshot).travel).drifting
  );
}

/** The items that can carry a traveller in a way of travel, there or anywhere. A cart's draught animal can be ridden. */
export function conveyancesFor(snapshot: ActorSnapshot, way: Way, eido?: Eido): ItemSnapshot[] {
  const { travel } = storedWay(way);
  return snapshot.items.filter(({ type, system: { kind, condition, animal = "", flies } }) => {
    if (type !== "conveyance" || condition === "lost") return false;
    if (eido && travel === "mount" && !flies && !canGo(animal, eido)) return false;
    return kind === travel ? condition === "sound" : kind === "cart" && travel === "mount" && Boolean(animal);
  });
}

/** The one of those that the traveller would use. A passenger has none. */
export function conveyanceFor(snapshot: ActorSnapshot, way: Way, eido?: Eido): ItemSnapshot | undefined {
  const fitting = conveyancesFor(snapshot, way, eido);
  const chosen = fitting.find(({ id }) => id === snapshot.system.conveyance);
  return chosen ?? fitting.find(({ system }) => system.kind === storedWay(way).travel);
}

/** The item in use. */
export function conveyanceOf(snapshot: ActorSnapshot): ItemSnapshot | undefined {
  const { travel, eido } = situationOf(snapshot);
  return conveyanceFor(snapshot, travel, eido);
}

/** The ways of travel that are open to a traveller in an Eido. Riding is not, if their mount cannot go there. */
export function waysFor(snapshot: ActorSnapshot, eido: Eido): Way[] {
  return waysIn(eido).filter((way) => conveyanceFor(snapshot, way, eido) || !conveyanceFor(snapshot, way));
}

/** The way itself where it is open to the traveller, and otherwise the plainest one that is. */
export function fittingWay(snapshot: ActorSnapshot, way: Way, eido: Eido): Way {
  if (waysFor(snapshot, eido).includes(way)) return way;
  if (!isSea(eido)) return "foot";
  return conveyancesFor(snapshot, "boat").length ? "boat" : "swimming";
}

export function animalLabel(animal: string): Text {
  return ANIMALS.some((each) => each === animal) ? say(`travel.animal.${animal}`) : animal;
}

export function animalModifier({ system }: ActorSnapshot, animal: string): number {
  const plain = (kind: string): string => kind.trim().toLowerCase();
  return system.animals?.find(({ kind }) => plain(kind) === plain(animal))?.modifier ?? 0;
}
