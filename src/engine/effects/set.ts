import { assign, type Value } from "../change.ts";
import { registerEffect } from "../effect-registry.ts";

declare module "../op.ts" {
  interface OpData {
    set: { item?: string; path: string; value: Value };
  }
}

/** Sets one field under the `system` of an actor or, with `item`, of that item. */
registerEffect({
  type: "set",
  perform: (actor, { path, value, item }) => ({ changes: assign(actor, path, value, item) }),
});
