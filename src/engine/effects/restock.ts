import { assign } from "../change.ts";
import type { Effect } from "../effect.ts";
import { registerEffect } from "../effect-registry.ts";

declare module "../op.ts" {
  interface OpData {
    restock: object;
  }
}

/** Refills every weapon that is empty. */
registerEffect({
  type: "restock",
  changesItems: true,
  play: ({ play, key, actor }) => void play.apply(key, actor, { type: "restock" }),
  perform: (actor) => ({
    changes: actor.items.flatMap(({ id, system }) => (system.empty ? assign(actor, "empty", false, id) : [])),
  }),
});

export const restockAmmunition: Effect<"item"> = { type: "item", change: "restock" };
