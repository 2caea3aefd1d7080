import { registerFeature } from "../../../engine/feature.ts";
import { bondsPart, bondsToFillIn } from "./bonds-part.ts";

registerFeature({ id: "bonds", sheetParts: [bondsPart], leftToFillIn: bondsToFillIn });
