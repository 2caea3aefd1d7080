import {
  bookkeeping,
  keyed,
  list,
  text,
  whole,
  type Bookkeeping,
  type ListField,
  type TextField,
  type WholeField,
} from "./fields.ts";

type MaxField = foundry.data.fields.NumberField<{
  required: true;
  nullable: true;
  integer: true;
  min: 0;
  initial: null;
}>;

export type ActorSchema = Bookkeeping & {
  /**
   * Resources by id. A `max` of null means the rule set's own. A `value` is stored below 0 when some of what an effect
   * adds has been used, and is never shown so.
   */
  resources: foundry.data.fields.TypedObjectField<
    foundry.data.fields.SchemaField<{ value: WholeField; max: MaxField }>
  >;
  armour: WholeField;
  damage: TextField;
  carried: ListField;
  notes: foundry.data.fields.HTMLField;
};

/** What characters and NPCs have in common. */
export function actorFields(): ActorSchema {
  const { HTMLField, NumberField, SchemaField } = foundry.data.fields;
  const max = new NumberField({ required: true, nullable: true, integer: true, min: 0, initial: null });
  return {
    ...bookkeeping(),
    resources: keyed(new SchemaField({ value: whole(), max })),
    armour: whole(0, 0),
    damage: text("1d6"),
    carried: list(),
    notes: new HTMLField(),
  };
}
