import { registerFeature } from "../../../engine/feature.ts";
import { icon } from "../../../foundry/icons.ts";
import { addEffectsToMaximums, characterFields, npcFields, setMaximumsFromSkills } from "./actor-data.ts";
import { CheckRoll } from "./check-roll.ts";
import { checkSettings } from "./check-settings.ts";
import { effectListsMenu } from "./effect-lists-editor.ts";
import { registerInitiative } from "./initiative.ts";
import { SkillData } from "./skill-data.ts";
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
});
