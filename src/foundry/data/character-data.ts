import { worldRuleset } from "../settings.ts";
import { findRuleset } from "../../engine/registry.ts";
import { actorFields, type ActorSchema } from "./actor-fields.ts";
import { flag, keyed, text, whole, type TextField, type WholeField } from "./fields.ts";
import { levelIn } from "../../features/skill-checks/foundry/skill-data.ts";

type BondField = foundry.data.fields.SchemaField<{ id: TextField; with: TextField; text: TextField; key: TextField }>;

type CharacterSchema = ActorSchema & {
  ruleset: TextField;
  attributes: foundry.data.fields.TypedObjectField<WholeField>;
  /** A shipped bond has a `key`, which translates it until its text is edited. */
  bonds: foundry.data.fields.ArrayField<BondField>;
  /** By resource, what is added to a maximum that follows from a skill. */
  bonuses: foundry.data.fields.TypedObjectField<WholeField>;
  /** What drives the character, in the player's words. */
  drive: TextField;
  marks: foundry.data.fields.TypedObjectField<ReturnType<typeof flag>>;
  domains: foundry.data.fields.ArrayField<TextField>;
  spellLimit: foundry.data.fields.NumberField<{ required: true; nullable: true; integer: true; min: 0; initial: null }>;
};

/** A player character of any rule set. The rule set says which attributes and resources it has. */
export class CharacterData extends foundry.abstract.TypeDataModel<CharacterSchema, Actor.Implementation> {
  static override defineSchema(): CharacterSchema {
    const { ArrayField, NumberField, SchemaField } = foundry.data.fields;
    return {
      ...actorFields(),
      ruleset: text(),
      attributes: keyed(whole()),
      bonds: new ArrayField(new SchemaField({ id: text(), with: text(), text: text(), key: text() })),
      bonuses: keyed(whole()),
      drive: text(),
      marks: keyed(flag()),
      domains: new ArrayField(text()),
      spellLimit: new NumberField({ required: true, nullable: true, integer: true, min: 0, initial: null }),
    };
  }

  /** Fills in what the rule set has and the actor does not. What another rule set left is kept, for a change back. */
  override prepareBaseData(): void {
    const ruleset = this.ruleset ? findRuleset(this.ruleset) : worldRuleset();
    if (!ruleset) return;
    this.ruleset = ruleset.id;
    for (const id of ruleset.attributes) this.attributes[id] ??= 0;
    for (const { id, start, max = null, skill } of ruleset.resources) {
      const resource = (this.resources[id] ??= { value: start, max });
      resource.max ??= max;
      // Worked out before Active Effects are applied, as it would otherwise overwrite them.
      if (skill) resource.max = Math.max(0, (max ?? 0) + levelIn(this.parent, skill) + (this.bonuses[id] ??= 0));
    }
  }

  /** Adds to each maximum what effects have added to its bonus. */
  override prepareDerivedData(): void {
    for (const { id, skill } of findRuleset(this.ruleset)?.resources ?? []) {
      const resource = this.resources[id];
      const added = (this.bonuses[id] ?? 0) - (this._source.bonuses[id] ?? 0);
      if (skill && resource) resource.max = Math.max(0, (resource.max ?? 0) + added);
    }
  }
}
