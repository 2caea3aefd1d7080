import { registerFeature } from "../../../engine/feature.ts";
import { inUse } from "../../../engine/gear.ts";
import { say } from "../../../engine/text.ts";

export const HEADGEAR = ["hood", "helm"] as const;

declare module "../../../engine/actor-snapshot.ts" {
  interface ItemData {
    headgear?: string;
  }
}

declare module "../../../engine/move.ts" {
  interface Occasion {
    /** The roller wears this. */
    headgear?: string;
  }
}

registerFeature({
  id: "headgear",
  occasion: {
    fields: {
      headgear: { kind: "id", suggests: () => HEADGEAR.map((id) => ({ id, label: say(`sheet.headgear.${id}`) })) },
    },
    holds: ({ headgear }, { actor }) =>
      !headgear || actor.items.some((item) => inUse(item) && item.system.headgear === headgear),
  },
});
