import { inTurn } from "../../../foundry/sheets/in-turn.ts";
import { descriptionPart, itemHeaderPart } from "../../../foundry/sheets/item-parts.ts";
import { partsById, templatePath, type SheetPart } from "../../../foundry/sheets/sheet-part.ts";
import { storedList } from "../../../foundry/sheets/shown-values.ts";
import { TiradaItemSheet } from "../../../foundry/sheets/tirada-item-sheet.ts";
import { listSkills, skillGroups, skillRuleset } from "./listed-skills.ts";
import { keepingFull } from "./skill-edits.ts";
import { TalentData } from "./talent-data.ts";

interface TalentView {
  groups: { id: string; label: string; skills: { key: string; name: string; on: boolean }[] }[];
}

function talentView({ actor, system }: Item.Implementation): TalentView {
  const ruleset = skillRuleset(actor);
  const chosen = system instanceof TalentData ? system.skills : [];
  const skills = listSkills(ruleset, actor).map((skill) => ({ ...skill, on: chosen.includes(skill.key) }));
  return {
    groups: skillGroups(ruleset).map((each) => ({ ...each, skills: skills.filter(({ group }) => group === each.id) })),
  };
}

const skillPart: SheetPart<Item.Implementation> = {
  id: "skill",
  template: templatePath("skill-checks/skill"),
  order: 20,
  context: ({ actor, pack }) => ({ groups: skillGroups(skillRuleset(actor)), isShared: !actor && !pack }),
  save: ({ actor }, name, value, next) => (actor ? keepingFull(actor, () => next(name, value)) : next(name, value)),
};

const talentPart: SheetPart<Item.Implementation> = {
  id: "talent",
  template: templatePath("skill-checks/talent"),
  order: 20,
  context: talentView,
  save(talent, name, value, next) {
    if (!name.startsWith("skills.")) return next(name, value);
    const key = name.replace("skills.", "");
    // The list is written whole, so a quick second tick waits for the first.
    return inTurn(talent, () => {
      const others = storedList<string>(talent, "system.skills").filter((each) => each !== key);
      return next("system.skills", value ? [...others, key] : others);
    });
  },
};

export class SkillSheet extends TiradaItemSheet {
  static override PARTS = partsById(itemHeaderPart, skillPart, descriptionPart);
}

export class TalentSheet extends TiradaItemSheet {
  static override DEFAULT_OPTIONS = { position: { width: 520 } };
  static override PARTS = partsById(itemHeaderPart, talentPart, descriptionPart);
}
