import { TalentData } from "./talent-data.ts";
import { inTurn } from "../../../foundry/sheets/in-turn.ts";
import { TiradaItemSheet } from "../../../foundry/sheets/item-sheets.ts";
import { skillEdits } from "../../../foundry/sheets/load-edits.ts";
import { storedList } from "../../../foundry/sheets/shown-values.ts";
import { listSkills, skillGroups, skillRuleset } from "./listed-skills.ts";
import { partsOf } from "../../../foundry/sheets/tirada-sheet.ts";

export class SkillSheet extends TiradaItemSheet {
  static override PARTS = partsOf("skill");

  protected override view(): object {
    return { groups: skillGroups(skillRuleset(this.document.actor)) };
  }

  protected override async save(path: string, value: unknown): Promise<unknown> {
    const { actor } = this.document;
    return actor ? (await skillEdits()).keepingFull(actor, () => super.save(path, value)) : super.save(path, value);
  }
}

export class TalentSheet extends TiradaItemSheet {
  static override DEFAULT_OPTIONS = { position: { width: 520 } };
  static override PARTS = partsOf("talent");

  #chosen(): string[] {
    return this.document.system instanceof TalentData ? this.document.system.skills : [];
  }

  protected override view(): object {
    const { actor } = this.document;
    const ruleset = skillRuleset(actor);
    const skills = listSkills(ruleset, actor).map((skill) => ({ ...skill, on: this.#chosen().includes(skill.key) }));
    return {
      groups: skillGroups(ruleset).map((each) => ({
        ...each,
        skills: skills.filter(({ group }) => group === each.id),
      })),
    };
  }

  protected override save(path: string, value: unknown): Promise<unknown> {
    if (!path.startsWith("skills.")) return super.save(path, value);
    const key = path.replace("skills.", "");
    // The list is written whole, so a quick second tick waits for the first.
    return inTurn(this.document, () => {
      const others = storedList<string>(this.document, "system.skills").filter((each) => each !== key);
      return super.save("system.skills", value ? [...others, key] : others);
    });
  }
}
