import type { Effect } from "../../../engine/effect.ts";
import { defineEffect } from "../../../engine/effect-registry.ts";
import type { Fields } from "../../../engine/fields.ts";
import type { Text } from "../../../engine/text.ts";
import { ASPECTS, type Aspect } from "./spellbook.ts";

const fields = { aspect: { kind: "choice", of: ASPECTS, needed: true } } as const satisfies Fields;

declare module "../../../engine/effect.ts" {
  interface EffectFields {
    greater: typeof fields;
  }
}

declare module "../../../engine/card/move-start.ts" {
  interface UsedItem {
    /** The words of a spell's greater effects, and any damage that they add. */
    greater?: Partial<Record<Aspect, Text>>;
    extra?: string;
  }
}

/** Uses one of the greater effects of the spell that was cast. */
export const greaterEffect = defineEffect({
  type: "greater",
  fields,
  changesDamage: true,
  play({ play, gathered }, { aspect }) {
    const { greater, extra } = play.card.start.item ?? {};
    const text = greater?.[aspect];
    if (text) play.note(text, "prompt");
    if (extra && aspect === "damage") gathered.boosts.push({ formula: extra });
  },
});

export function greater(aspect: Aspect): Effect<"greater"> {
  return { type: "greater", aspect };
}
