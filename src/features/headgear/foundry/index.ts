import { registerFeature } from "../../../engine/feature.ts";
import { choice, type TextField } from "../../../foundry/data/fields.ts";
import { HEADGEAR } from "../rules/index.ts";
import { headgearPart, headgearTags } from "./headgear-part.ts";

declare module "../../../foundry/data/feature-fields.ts" {
  interface AddedToGear {
    headgear: TextField;
  }
}

registerFeature({
  id: "headgear",
  itemFields: { gear: () => ({ headgear: choice("", ...HEADGEAR) }) },

  itemSheetParts: [headgearPart],
  gearTags: headgearTags,
});
