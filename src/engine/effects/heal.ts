import { adjust } from "../change.ts";
import { registerEffect } from "../effect-registry.ts";
import { healthPath } from "../resources.ts";

declare module "../op.ts" {
  interface OpData {
    heal: { amount: number };
  }
}

/** Restores health, up to its maximum. */
registerEffect({
  type: "heal",
  friendly: true,
  perform: (actor, { amount }) => ({ changes: adjust(actor, healthPath(actor), Math.max(0, amount)) }),
});
