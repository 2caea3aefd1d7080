import type { CardData } from "../data/card-data.ts";
import { markDefeated } from "../data/defeated.ts";
import { changeStates } from "../data/state-effects.ts";
import { storing } from "../data/stored-values.ts";
import type { Receipt } from "../../engine/card/batch.ts";
import { baseValue, type Change } from "../../engine/change.ts";
import type { ActorSnapshot } from "../../engine/actor-snapshot.ts";
import { writeOrRefuse } from "../write-or-refuse.ts";

export type Holder = Actor.Implementation | Item.Implementation;

export function receiptsOn(holder: Holder): Receipt[] {
  const { receipts = [] } = holder.system as { receipts?: Receipt[] };
  const [actor, item] = holder instanceof Item ? [holder.parent, holder.id] : [holder, undefined];
  return receipts.filter((receipt) => receipt.actor === actor?.uuid && receipt.item === item);
}

/** A receipt is needed until its card has recorded the round, even a card that only a later release can read. */
function isNeeded({ card, round }: Receipt): boolean {
  return ((game.messages.get(card)?.system as CardData | undefined)?.round ?? Infinity) <= round;
}

/** Writes changes to an actor or an item and, in the same update, a card's receipt or, with none, its removal. */
export async function writeChanges(
  holder: Holder,
  snapshot: ActorSnapshot,
  changes: Change[],
  card: string,
  receipt?: Receipt,
): Promise<void> {
  const others = receiptsOn(holder).filter((each) => each.card !== card && isNeeded(each));
  const update: Record<string, unknown> = { "system.receipts": receipt ? [...others, receipt] : others };
  for (const change of changes) {
    if ("state" in change) continue;
    const path = "path" in change ? change.path : "carried";
    Object.assign(update, storing(holder, path, baseValue(snapshot, path, change.item)));
  }
  await writeOrRefuse(holder.name, () => (holder as Actor.Implementation).update(update));
}

/** Brings the effects that changes name into line with them. Their ids make it safe to repeat. */
export async function writeStates(actor: Actor.Implementation, changes: Change[]): Promise<void> {
  const states = changes.filter((change) => "state" in change);
  await changeStates(actor, states, (write) => writeOrRefuse(actor.name, write));
}

/** Waits for an NPC's defeated mark, and makes it if the referee who changed its health left before doing so. */
export async function writeDefeat(actor: Actor.Implementation, changes: Change[]): Promise<void> {
  const hurt = changes.some((change) => "by" in change && change.path === "resources.hp.value");
  if (hurt && actor.type === "npc") await markDefeated(actor, true);
}
