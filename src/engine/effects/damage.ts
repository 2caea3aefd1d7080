import { adjust } from "../change.ts";
import { registerEffect } from "../effect-registry.ts";
import { armourOf } from "../gear.ts";
import { healthPath } from "../resources.ts";
import { say } from "../text.ts";

declare module "../op.ts" {
  interface OpData {
    damage: { amount: number; pierce?: boolean };
  }
}

/** Takes damage off health, less armour. */
registerEffect({
  type: "damage",
  friendly: true,
  notable: true,
  perform(actor, { amount, pierce }) {
    const armour = pierce ? 0 : armourOf(actor);
    return { changes: adjust(actor, healthPath(actor), -Math.max(0, amount - armour)), ...(armour && { armour }) };
  },
  describe: ({ amount }, words, { changes, armour = 0 }) => [
    ...(changes.length
      ? words
      : [amount > armour ? say("change.alreadyOut", { amount: amount - armour }) : say("change.unharmed")]),
    ...(armour ? [say("change.armour", { armour })] : []),
    ...(changes.some((change) => "to" in change && change.to === 0) ? [say("change.out")] : []),
  ],
});
