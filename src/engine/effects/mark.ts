import { assign } from "../change.ts";
import { registerEffect } from "../effect-registry.ts";

declare module "../op.ts" {
  interface OpData {
    mark: { mark: string };
  }
}

/** Remembers that a once-only option has been picked. */
registerEffect({
  type: "mark",
  perform(actor, { mark }) {
    (actor.system.marks ??= {})[mark] ??= false;
    return { changes: assign(actor, `marks.${mark}`, true) };
  },
  describe: () => [],
});
