import { registerFeature } from "../../../engine/feature.ts";
import { signed } from "../../../engine/text.ts";
import { bondWith } from "../rules/bonds.ts";

registerFeature({
  id: "bonds",
  moveDialog: {
    allyHint: ({ move, actor }, ally) => (move.ally === "bond" ? signed(bondWith(actor, ally)) : undefined),
  },
});
