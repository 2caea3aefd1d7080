import { effectOf, listEffects, registerEffect } from "../effect-registry.ts";
import type { Fields } from "../fields.ts";

const fields = { change: { kind: "choice", of: itemChanges, needed: true } } as const satisfies Fields;

declare module "../effect.ts" {
  interface EffectFields {
    item: typeof fields;
  }
}

function itemChanges(): string[] {
  return listEffects().flatMap(({ type, changesItems }) => (changesItems ? [type] : []));
}

/** Does something to the roller's items. `change` is the type of an effect that has `changesItems`, such as `wear`. */
registerEffect({
  type: "item",
  fields,
  personal: true,
  prepare: (start, effect, preparation) => effectOf(effect.change).prepare?.(start, effect, preparation),
  play: (context, effect) => effectOf(effect.change).play?.(context, effect),
});
