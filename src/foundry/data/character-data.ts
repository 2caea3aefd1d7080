import { worldRuleset } from "../settings.ts";
import { findRuleset } from "../../engine/registry.ts";
import { actorFields, type ActorSchema } from "./actor-fields.ts";
import type { AddedToCharacter, AsSchema } from "./feature-fields.ts";
import { flag, keyed, text, whole, type FlagField, type TextField, type WholeField } from "./fields.ts";

type OwnSchema = ActorSchema & {
  ruleset: TextField;
  attributes: foundry.data.fields.TypedObjectField<WholeField>;
  /** The once-only options that have been picked. */
  marks: foundry.data.fields.TypedObjectField<FlagField>;
};

/** A player character of any rule set. The rule set says which attributes and resources it has. */
export class CharacterData extends foundry.abstract.TypeDataModel<
  OwnSchema & AsSchema<AddedToCharacter>,
  Actor.Implementation
> {
  static override defineSchema(): OwnSchema {
    return { ...actorFields(), ruleset: text(), attributes: keyed(whole()), marks: keyed(flag()) };
  }

  /** Fills in what the rule set has and the actor lacks. Another rule set's values are kept, in case it changes back. */
  override prepareBaseData(): void {
    const ruleset = this.ruleset ? findRuleset(this.ruleset) : worldRuleset();
    if (!ruleset) return;
    this.ruleset = ruleset.id;
    for (const id of ruleset.attributes) this.attributes[id] ??= 0;
    for (const { id, start, max = null } of ruleset.resources) {
      const resource = (this.resources[id] ??= { value: start, max });
      resource.max ??= max;
    }
  }
}
