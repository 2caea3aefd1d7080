import type { Effect } from "../../../engine/effect.ts";
import { defineEffect } from "../../../engine/effect-registry.ts";

/** Forgets the spell that was cast. */
export const forgetEffect = defineEffect({
  type: "forget",
  changesItems: true,
  play({ play, key, actor }) {
    const { item } = play.card.start;
    // A card that forgot its spell before the flag was recorded keeps the op that it has.
    const done = play.card.ledger.find((entry) => entry.key === key && entry.op.type === "set")?.op;
    if (item)
      play.apply(
        key,
        actor,
        done ?? { type: "set", item: item.id, path: "memorised", value: false, flag: "forgotten" },
      );
  },
});

export const forgetTheSpell: Effect<"item"> = { type: "item", change: "forget" };
