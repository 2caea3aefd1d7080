import {
  bookkeeping,
  keyed,
  limit,
  list,
  text,
  whole,
  type Bookkeeping,
  type LimitField,
  type ListField,
  type TextField,
  type WholeField,
} from "./fields.ts";

export type ActorSchema = Bookkeeping & {
  /**
   * Resources by id. A `max` of null means the rule set's own. A stored `value` can be negative: with 0 stored and an
   * Active Effect that adds 3, spending 1 stores −1. It is never shown below 0.
   */
  resources: foundry.data.fields.TypedObjectField<
    foundry.data.fields.SchemaField<{ value: WholeField; max: LimitField }>
  >;
  armour: WholeField;
  damage: TextField;
  carried: ListField;
  notes: foundry.data.fields.HTMLField;
};

/** What characters and NPCs have in common. */
export function actorFields(): ActorSchema {
  const { HTMLField, SchemaField } = foundry.data.fields;
  return {
    ...bookkeeping(),
    resources: keyed(new SchemaField({ value: whole(), max: limit() })),
    armour: whole(0, 0),
    damage: text("1d6"),
    carried: list(),
    notes: new HTMLField(),
  };
}
