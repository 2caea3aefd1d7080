import { adjust } from "../change.ts";
import { orNoChange, registerEffect } from "../effect-registry.ts";
import { healthPath } from "../resources.ts";
import { say } from "../text.ts";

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
  describe: ({ amount }, words) => (words.length || amount < 1 ? orNoChange(words) : [say("change.unhurt")]),
});
