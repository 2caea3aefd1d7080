import { registerFeature } from "../../../engine/feature.ts";
import { SpellSheet } from "./spell-sheet.ts";
import { spellbookHints, spellbookPart } from "./spellbook-part.ts";

registerFeature({
  id: "spellbook",
  sheetParts: [spellbookPart],
  sheets: { Item: { spell: SpellSheet } },
  sheetHints: spellbookHints,
  fieldLabels: { "system.spellLimit": "TIRADA.spellbook.limit" },
});
