import { registerFeature } from "../../../engine/feature.ts";
import { spellField, spellRollables, spellRolling } from "./cast-spell.ts";

registerFeature({
  id: "spellbook",
  rollables: spellRollables,
  itemRolls: { spell: spellRolling },
  moveDialog: { fields: spellField },
});
