import type { Effect } from "../../../engine/effect.ts";
import { defineEffect } from "../../../engine/effect-registry.ts";

/** Forgets the spell that was cast. */
export const forgetEffect = defineEffect({
  type: "forget",
  changesItems: true,
  play({ play, key, actor }) {
    const { item } = play.card.start;
    if (item) play.apply(key, actor, { type: "set", item: item.id, path: "memorised", value: false });
  },
});

export const forgetTheSpell: Effect<"item"> = { type: "item", change: "forget" };
