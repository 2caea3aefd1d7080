import { assign, type Value } from "../change.ts";
import { registerEffect } from "../effect-registry.ts";

declare module "../op.ts" {
  interface OpData {
    /** `flag` is another field, which is set to true if this one changes. */
    set: { item?: string; path: string; value: Value; flag?: string };
  }
}

/** Sets one field under the `system` of an actor or, with `item`, of that item. */
registerEffect({
  type: "set",
  perform(actor, { path, value, item, flag }) {
    const changes = assign(actor, path, value, item);
    return { changes: flag && changes.length ? [...changes, ...assign(actor, flag, true, item)] : changes };
  },
});
