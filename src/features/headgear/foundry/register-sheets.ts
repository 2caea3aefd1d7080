import { registerFeature } from "../../../engine/feature.ts";
import { headgearPart, headgearTags } from "./headgear-part.ts";

registerFeature({ id: "headgear", itemSheetParts: [headgearPart], gearTags: headgearTags });
