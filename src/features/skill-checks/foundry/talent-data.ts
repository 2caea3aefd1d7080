import {
  bookkeeping,
  flag,
  text,
  whole,
  type Bookkeeping,
  type TextField,
  type WholeField,
} from "../../../foundry/data/fields.ts";

type TalentSchema = Bookkeeping & {
  /** The keys of the skills that it adds to. */
  skills: foundry.data.fields.ArrayField<TextField>;
  bonus: WholeField;
  /** It is added without being ticked in the roll dialog. */
  always: ReturnType<typeof flag>;
  description: foundry.data.fields.HTMLField;
};

declare module "../../../foundry/data/feature-types.ts" {
  interface ItemModels {
    talent: typeof TalentData;
  }
}

export class TalentData extends foundry.abstract.TypeDataModel<TalentSchema, Item.Implementation> {
  static override defineSchema(): TalentSchema {
    const { ArrayField, HTMLField } = foundry.data.fields;
    return {
      ...bookkeeping(),
      description: new HTMLField(),
      skills: new ArrayField(text()),
      bonus: whole(1),
      always: flag(),
    };
  }
}
