import type { ActorSnapshot, ItemSnapshot } from "../actor-snapshot.ts";
import { adjust, assign, type Change } from "../change.ts";
import type { Effect } from "../effect.ts";
import { registerEffect } from "../effect-registry.ts";

declare module "../op.ts" {
  interface OpData {
    spend: { item: string };
  }
}

function useUp(actor: ActorSnapshot, { id, system }: ItemSnapshot): Change[] {
  if (system.weapon !== "thrown") return assign(actor, "empty", true, id);
  return (system.quantity ?? 1) > 1 ? adjust(actor, "quantity", -1, id) : assign(actor, "condition", "lost", id);
}

/** Empties the weapon that the move was made with, or loses one that was thrown. */
registerEffect({
  type: "spend",
  changesItems: true,
  play({ play, key, actor }) {
    const { item } = play.card.start;
    if (item) play.apply(key, actor, { type: "spend", item: item.id });
  },
  perform: (actor, op) => ({ changes: actor.items.flatMap((item) => (item.id === op.item ? useUp(actor, item) : [])) }),
});

export const useUpTheWeapon: Effect<"item"> = { type: "item", change: "spend" };
