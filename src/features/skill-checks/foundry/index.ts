import { registerFeature } from "../../../engine/feature.ts";
import { say } from "../../../engine/text.ts";
import { icon } from "../../../foundry/icons.ts";
import { checkOdds, resolveCheck } from "../rules/resolve-check.ts";
import { addEffectsToMaximums, characterFields, npcFields, setMaximumsFromSkills } from "./actor-data.ts";
import { readCheckLink } from "./check-link.ts";
import { CheckRoll } from "./check-roll.ts";
import { attackAsCheck, rollOfferedCheck, skillRollables, skillRolling } from "./check-rollables.ts";
import { checkSettings } from "./check-settings.ts";
import { effectListsMenu } from "./effect-lists-editor.ts";
import { registerInitiative } from "./initiative.ts";
import { requestRoll } from "./request-roll.ts";
import { rollCheck } from "./roll-check.ts";
import { SkillData } from "./skill-data.ts";
import { SkillSheet, TalentSheet } from "./skill-item-sheets.ts";
import { drivePart, skillHints, skillsPart, talentsPart, watchTableSkills } from "./skill-parts.ts";
import { skillsToFillIn } from "./skill-points.ts";
import { TalentData } from "./talent-data.ts";

registerFeature({
  id: "skill-checks",
  itemTypes: {
    skill: { model: SkillData, icon: icon("skill") },
    talent: { model: TalentData, icon: icon("talent") },
  },
  actorFields: { character: characterFields, npc: npcFields },
  prepareBaseData: setMaximumsFromSkills,
  prepareDerivedData: addEffectsToMaximums,
  rollClasses: [CheckRoll],
  settings: checkSettings,
  menus: { effectListsEditor: effectListsMenu },
  onInit: registerInitiative,

  rollables: skillRollables,
  attack: attackAsCheck,
  itemRolls: { skill: skillRolling },
  rollOffered: rollOfferedCheck,
  links: { check: readCheckLink },
  requestRoll,
  gmButtons: [
    { directory: "actors", label: say("request.start"), order: 10, press: () => requestRoll({ dialog: true }) },
  ],
  api: { resolveCheck, checkOdds, rollCheck, requestRoll },

  sheetParts: [drivePart, skillsPart, talentsPart],
  sheets: { Item: { skill: SkillSheet, talent: TalentSheet } },
  sheetHints: skillHints,
  leftToFillIn: skillsToFillIn,
  watchSheets: watchTableSkills,
});
