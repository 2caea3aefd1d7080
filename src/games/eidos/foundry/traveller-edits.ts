import { snapshotOf } from "../../../foundry/data/snapshot-of.ts";
import { inform } from "../../../foundry/notify.ts";
import { inWords } from "../../../foundry/words.ts";
import { waysIn } from "../rules/accidents.ts";
import { ANIMALS, isCliffs, isSea, type Eido, type Way } from "../rules/eidos.ts";
import { animalLabel, conveyancesFor, isInLar, situationOf, storedWay } from "../rules/traveller.ts";
import { converted, woundsOf } from "../rules/wounds.ts";
import { wordsOf } from "../../../engine/plain-words.ts";
import { refuse } from "../../../engine/rules-error.ts";
import type { ActorSnapshot } from "../../../engine/actor-snapshot.ts";
import { say } from "../../../engine/text.ts";
import { editList, setShown } from "../../../foundry/sheets/shown-values.ts";
import { setState } from "../../../foundry/sheets/state-edits.ts";

type Traveller = Actor.Implementation;

/** The way itself where it can happen in an Eido, and otherwise the plainest one that can. */
export function fittingWay(snapshot: ActorSnapshot, way: Way, eido: Eido): Way {
  if (waysIn(eido).includes(way)) return way;
  if (!isSea(eido)) return "foot";
  return conveyancesFor(snapshot, "boat").length ? "boat" : "swimming";
}

export async function setWay(actor: Traveller, way: Way, also: object = {}): Promise<void> {
  const snapshot = snapshotOf(actor);
  const { eido } = { ...situationOf(snapshot), ...also };
  const { travel, drifting } = storedWay(fittingWay(snapshot, way, eido));
  const changes = Object.entries({ ...also, travel }).map(([key, value]) => [`system.${key}`, value] as const);
  await setShown(actor, Object.fromEntries(changes));
  await setState(actor, "drifting", drifting);
}

export function setEido(actor: Traveller, eido: Eido): Promise<void> {
  const place = { eido, ...(!isCliffs(eido) && { besideSea: false }), ...(isSea(eido) && { lar: false }) };
  return setWay(actor, situationOf(snapshotOf(actor)).travel, place);
}

/** A drift is a way of travel too, so starting or ending one must leave a way that can happen here. */
export function setDrifting(actor: Traveller, drifting: boolean): Promise<void> {
  const snapshot = snapshotOf(actor);
  const { eido, travel } = situationOf(snapshot);
  const stored = storedWay(travel).travel as Way;
  if (!drifting) return setWay(actor, stored === "foot" && isSea(eido) ? "swimming" : stored);
  return setWay(actor, !isSea(eido) ? "airDrift" : stored === "boat" ? "driftingBoat" : "seaDrift");
}

/** A third light wound makes a serious one, as it does on a card. */
export async function setWound(actor: Traveller, wound: string, to: number): Promise<void> {
  const snapshot = snapshotOf(actor);
  const was = woundsOf(snapshot);
  const typed = { ...was, [wound]: to };
  const wounds = typed.light > was.light && !isInLar(snapshot) ? converted(typed) : typed;
  const resources = Object.entries(wounds).map(([id, value]) => [`system.resources.${id}.value`, value] as const);
  await setShown(actor, Object.fromEntries(resources));
  if (wounds.light !== typed.light) inform(say("travel.converts"));
}

export function animalName(animal: string): string {
  return inWords(animalLabel(animal));
}

/** The kinds of animal that have a name already: the shipped ones, and those on a traveller's sheet. */
export function knownAnimals(holder: Traveller | null): string[] {
  const snapshot = holder && snapshotOf(holder);
  const own = snapshot?.system.animals?.map(({ kind }) => kind) ?? [];
  const held = snapshot?.items.flatMap(({ system }) => system.animal || []) ?? [];
  return [...new Set([...ANIMALS, ...own, ...held])];
}

/** What to store for a typed animal: the id of a known one, so that it reads in every language, or else the text. */
export function readAnimal(text: string, holder: Traveller | null): string {
  const typed = (id: string): boolean => [id, animalName(id)].some((each) => wordsOf(each) === wordsOf(text));
  return (wordsOf(text).trim() && knownAnimals(holder).find(typed)) || text;
}

/** Changes the modifier for a kind of animal or, with none, takes it off the list. */
export function setAnimal(actor: Traveller, kind: string, modifier?: number): Promise<unknown> {
  return editList<{ kind: string; modifier: number }>(actor, "system.animals", (stored) => {
    const others = stored.filter((each) => each.kind !== kind);
    return modifier === undefined ? others : [...others, { kind, modifier }];
  });
}

export function addAnimal(actor: Traveller, text: string, modifier: number): Promise<unknown> {
  const kind = readAnimal(text, actor);
  const listed = snapshotOf(actor).system.animals?.some((each) => each.kind === kind);
  return listed ? refuse("traveller.listed", { animal: animalLabel(kind) }) : setAnimal(actor, kind, modifier);
}
