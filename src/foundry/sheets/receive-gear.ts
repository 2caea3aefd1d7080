import { GearData } from "../data/gear-data.ts";
import { inform, reasonOf } from "../notify.ts";
import { withActorLocked } from "../referee/actor-lock.ts";
import { refuse } from "../../engine/rules-error.ts";
import { say, type Text } from "../../engine/text.ts";
import { inTurn } from "./in-turn.ts";

type Owner = Actor.Implementation;
type Gear = Item.Implementation;

/** Where dropped gear ended up. `stacked` means that the actor had a like item already. */
interface Placed {
  held: Gear;
  stacked: boolean;
}

/** What may differ between two items that are otherwise the same thing. */
const INCIDENTAL = ["quantity", "equipped", "receipts", "format"];

/** All drops share one queue, as each involves two actors. */
const drops = {};

function quantityOf(item: Gear): number {
  return Number(foundry.utils.getProperty(item._source, "system.quantity") ?? 1);
}

function setQuantity(item: Gear, quantity: number): Promise<unknown> {
  const changes: object = { "system.quantity": quantity };
  return item.update(changes);
}

/** Notes and effects count too, as stacking would lose those of the dropped item. */
function likenessOf(item: Gear): string {
  const { system, effects } = item.toObject();
  const stats = Object.entries(system).filter(([key]) => !INCIDENTAL.includes(key));
  const given = effects.map(({ _id, _stats, origin, sort, ...effect }) => effect);
  return JSON.stringify([item.name, stats.sort(([a], [b]) => (a < b ? -1 : 1)), given]);
}

function stackFor(actor: Owner, item: Gear): Gear | undefined {
  if (!(item.system instanceof GearData)) return undefined;
  const likeness = likenessOf(item);
  return actor.items.find((own) => own.type === item.type && own.name === item.name && likenessOf(own) === likeness);
}

async function place(actor: Owner, item: Gear): Promise<Placed> {
  const stack = stackFor(actor, item);
  if (stack) {
    const total = quantityOf(stack) + quantityOf(item);
    await setQuantity(stack, total);
    if (quantityOf(stack) === total) return { held: stack, stacked: true };
  } else {
    const data = item.toObject();
    Object.assign(data.system, { receipts: [] });
    // Its place in the giver's list means nothing in this one.
    const placed = "flags.tirada.placed";
    if (foundry.utils.getProperty(data, placed)) foundry.utils.setProperty(data, placed, false);
    const [held] = await actor.createEmbeddedDocuments("Item", [data]);
    if (held) return { held, stacked: false };
  }
  // A module's hook can cancel a write without an error.
  return refuse("refusal.cancelled", { name: item.name });
}

async function takeBack({ held, stacked }: Placed, quantity: number): Promise<void> {
  const left = quantityOf(held) - quantity;
  await (stacked || left > 0 ? setQuantity(held, Math.max(0, left)) : held.delete());
}

/** The original is deleted only once the taker has it, so a failure at any point leaves the gear with someone. */
async function move(item: Gear, giver: Owner, taker: Owner): Promise<Gear | undefined> {
  const isStillHeld = (): boolean => giver.items.has(item.id ?? "");
  // The second of two quick drops finds it gone.
  if (!isStillHeld()) return undefined;
  const names = { item: item.name, giver: giver.name, taker: taker.name };
  const quantity = quantityOf(item);
  const placed = await place(taker, item);
  let reason: Text = say("refusal.cancelled", { name: item.name });
  try {
    if (await item.delete()) {
      inform(say("moveGear.moved", names));
      return placed.held;
    }
  } catch (error) {
    reason = reasonOf(error);
  }
  // If a lock was waited for in vain, two users may have written the same total, so taking ours back could take theirs too.
  if (placed.stacked && !isStillHeld()) refuse("moveGear.contested", names);
  await takeBack(placed, quantity);
  return refuse("moveGear.failed", { ...names, reason });
}

/** Gives an actor gear or a conveyance: moved from another actor, and copied from anywhere else. Like gear stacks. */
export function receiveGear(actor: Owner, item: Gear): Promise<Gear | undefined> {
  return inTurn(drops, async () => {
    const giver = item.pack ? null : item.actor;
    if (!giver) return (await withActorLocked(actor, () => place(actor, item))).held;
    if (!giver.isOwner) refuse("moveGear.notYours", { item: item.name });
    // Everyone locks the two in the same order, so that two gifts that cross do not wait for each other.
    const [first, second] = giver.uuid < actor.uuid ? [giver, actor] : [actor, giver];
    return withActorLocked(first, () => withActorLocked(second, () => move(item, giver, actor)));
  });
}
