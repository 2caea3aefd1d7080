import { setCarried } from "../change.ts";
import { registerEffect } from "../effect-registry.ts";

declare module "../op.ts" {
  interface OpData {
    use: { carried: string };
  }
}

/** Uses up a carried bonus. The roll already names it, so it gets no line. */
registerEffect({
  type: "use",
  perform: (actor, { carried }) => ({ changes: setCarried(actor, { id: carried, source: "" }, false) }),
  describe: () => [],
});
