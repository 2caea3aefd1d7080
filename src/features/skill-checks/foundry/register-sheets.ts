import { registerFeature } from "../../../engine/feature.ts";
import { SkillSheet, TalentSheet } from "./skill-item-sheets.ts";
import { drivePart, skillHints, skillsPart, talentsPart, watchTableSkills } from "./skill-parts.ts";
import { skillsToFillIn } from "./skill-points.ts";

registerFeature({
  id: "skill-checks",
  sheetParts: [drivePart, skillsPart, talentsPart],
  sheets: { Item: { skill: SkillSheet, talent: TalentSheet } },
  sheetHints: skillHints,
  leftToFillIn: skillsToFillIn,
  watchSheets: watchTableSkills,
});
