import { registerFeature } from "../../../engine/feature.ts";
import { signed } from "../../../engine/text.ts";
import { bondWith } from "../rules/bonds.ts";
import { bondFields, translateBonds } from "./bond-data.ts";
import { bondsPart, bondsToFillIn } from "./bonds-part.ts";

registerFeature({
  id: "bonds",
  actorFields: { character: bondFields },
  completeSnapshot: translateBonds,

  moveDialog: {
    allyHint: ({ move, actor }, ally) => (move.ally === "bond" ? signed(bondWith(actor, ally)) : undefined),
  },

  sheetParts: [bondsPart],
  leftToFillIn: bondsToFillIn,
});
