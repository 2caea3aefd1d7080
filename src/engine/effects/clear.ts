import { applyTo } from "../card/move-context.ts";
import { setState } from "../change.ts";
import { common, type Effect } from "../effect.ts";
import { orNoChange, registerEffect } from "../effect-registry.ts";
import type { Fields } from "../fields.ts";

const fields = {
  states: { kind: "many", each: { kind: "state" }, needed: true },
  to: common.to,
} as const satisfies Fields;

declare module "../effect.ts" {
  interface EffectFields {
    clear: typeof fields;
  }
}

declare module "../op.ts" {
  interface OpData {
    clear: { states: string[] };
  }
}

/** Ends every level of some states. */
registerEffect({
  type: "clear",
  fields,
  personal: true,
  friendly: true,
  play: (context, effect) => applyTo(context, effect, { type: "clear", states: effect.states }),
  perform: (actor, { states }) => ({
    changes: actor.states.flatMap((level) => (states.includes(level.state) ? setState(actor, level, false) : [])),
  }),
  // A state that has stacked is one change for each level.
  describe: (_op, changes) => orNoChange([...new Set(changes)]),
});

export function recoverFrom(...states: string[]): Effect<"clear"> {
  return { type: "clear", states };
}
