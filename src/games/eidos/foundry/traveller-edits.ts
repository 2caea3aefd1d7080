import { snapshotOf } from "../../../foundry/data/snapshot-of.ts";
import { inform } from "../../../foundry/notify.ts";
import type { Way } from "../rules/eidos.ts";
import { fittingWay, isInLar, situationOf, storedWay } from "../rules/traveller.ts";
import { converted, woundsOf } from "../rules/wounds.ts";
import { say } from "../../../engine/text.ts";
import { inTurn } from "../../../foundry/sheets/in-turn.ts";
import { setShown } from "../../../foundry/sheets/shown-values.ts";
import { setState } from "../../../foundry/sheets/state-edits.ts";

type Traveller = Actor.Implementation;

/** Not the actor's lock: a count is saved from inside that. So an edit in this queue must never take the lock. */
const queue = {};

/** A way of travel takes two writes, and depends on the Eido, so a quick second change waits for the first. */
export function queued<T>(edit: () => Promise<T>): Promise<T> {
  return inTurn(queue, edit);
}

export async function setWay(actor: Traveller, way: Way): Promise<void> {
  const snapshot = snapshotOf(actor);
  const { travel, drifting } = storedWay(fittingWay(snapshot, way, situationOf(snapshot).eido));
  await setShown(actor, { "system.travel": travel });
  await setState(actor, "drifting", drifting);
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
