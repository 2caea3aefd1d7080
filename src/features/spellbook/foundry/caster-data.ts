import { limit, text, type LimitField, type TextField } from "../../../foundry/data/fields.ts";

type CasterFields = {
  domains: foundry.data.fields.ArrayField<TextField>;
  /** How many spells can be memorised. Null means the rule set's own limit. */
  spellLimit: LimitField;
};

declare module "../../../foundry/data/feature-fields.ts" {
  interface AddedToCharacter extends CasterFields {}
}

export function casterFields(): CasterFields {
  return { domains: new foundry.data.fields.ArrayField(text()), spellLimit: limit() };
}
