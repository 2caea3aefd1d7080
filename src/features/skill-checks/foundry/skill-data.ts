import {
  bookkeeping,
  text,
  whole,
  type Bookkeeping,
  type TextField,
  type WholeField,
} from "../../../foundry/data/fields.ts";

type SkillSchema = Bookkeeping & {
  /** The stable id that talents, requests and links name it by. Every copy keeps it. */
  key: TextField;
  group: TextField;
  level: WholeField;
  description: foundry.data.fields.HTMLField;
};

type Model = foundry.abstract.TypeDataModel<SkillSchema, Item.Implementation>;

declare module "../../../foundry/data/feature-types.ts" {
  interface ItemModels {
    skill: typeof SkillData;
  }
}

export class SkillData extends foundry.abstract.TypeDataModel<SkillSchema, Item.Implementation> {
  static override defineSchema(): SkillSchema {
    return {
      ...bookkeeping(),
      description: new foundry.data.fields.HTMLField(),
      key: text(),
      group: text("physical"),
      level: whole(0, 0),
    };
  }

  protected override async _preCreate(...args: Parameters<Model["_preCreate"]>): Promise<boolean | void> {
    if ((await super._preCreate(...args)) === false) return false;
    // A duplicate in the Items tab is the start of another skill.
    const taken = !this.parent.parent && !this.parent.pack && game.items.some((item) => holds(item, this.key));
    if (!this.key || taken) this.parent.updateSource({ system: { key: foundry.utils.randomID() } });
  }
}

function holds({ system }: { system: unknown }, key: string): boolean {
  return system instanceof SkillData && system.key === key;
}

export function heldSkill(actor: Actor.Implementation, key: string): Item.Implementation | undefined {
  return actor.items.contents.findLast((item) => holds(item, key));
}

/** An actor's level in a skill: 0 if untrained. */
export function levelIn(actor: Actor.Implementation, key: string): number {
  const system: unknown = heldSkill(actor, key)?.system;
  return system instanceof SkillData ? system.level : 0;
}
