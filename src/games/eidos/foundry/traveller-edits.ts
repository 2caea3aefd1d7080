import { snapshotOf } from "../../../foundry/data/snapshot-of.ts";
import { inform } from "../../../foundry/notify.ts";
import { waysIn } from "../rules/accidents.ts";
import { isCliffs, isSea, type Eido, type Way } from "../rules/eidos.ts";
import { conveyancesFor, isInLar, situationOf, storedWay } from "../rules/traveller.ts";
import { converted, woundsOf } from "../rules/wounds.ts";
import type { ActorSnapshot } from "../../../engine/actor-snapshot.ts";
import { say } from "../../../engine/text.ts";
import { inTurn } from "../../../foundry/sheets/in-turn.ts";
import { setShown } from "../../../foundry/sheets/shown-values.ts";
import { setState } from "../../../foundry/sheets/state-edits.ts";

type Traveller = Actor.Implementation;

/** Not the actor's own queue: a typed count is saved from inside that one, and would wait for itself. */
const queue = {};

/** A way of travel takes two writes, and depends on the Eido, so a quick second change waits for the first. */
export function queued<T>(edit: () => Promise<T>): Promise<T> {
  return inTurn(queue, edit);
}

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
