import { registerFeature } from "../../../engine/feature.ts";
import { ConveyanceSheet } from "./conveyance-sheet.ts";
import { TravellerSheet, watchDamageRows } from "./traveller-sheet.ts";
import { travellerSummary } from "./traveller-summary.ts";

registerFeature({
  id: "eidos",
  sheets: { Actor: { traveller: TravellerSheet }, Item: { conveyance: ConveyanceSheet } },
  memberSummary: travellerSummary,
  watchSheets: watchDamageRows,
});
