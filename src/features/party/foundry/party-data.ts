import { POSITIONS } from "../rules/party.ts";
import {
  bookkeeping,
  choice,
  flag,
  keyed,
  text,
  whole,
  type Bookkeeping,
  type TextField,
  type WholeField,
} from "../../../foundry/data/fields.ts";

type ClockField = foundry.data.fields.SchemaField<{
  name: TextField;
  value: WholeField;
  max: WholeField;
  secret: ReturnType<typeof flag>;
}>;

type PartySchema = Bookkeeping & {
  members: foundry.data.fields.ArrayField<foundry.data.fields.SchemaField<{ uuid: TextField; position: TextField }>>;
  pace: TextField;
  clocks: foundry.data.fields.TypedObjectField<ClockField>;
  notes: foundry.data.fields.HTMLField;
};

export const CLOCK_SEGMENTS = 6;

export class PartyData extends foundry.abstract.TypeDataModel<PartySchema, Actor.Implementation> {
  static override defineSchema(): PartySchema {
    const { ArrayField, HTMLField, SchemaField } = foundry.data.fields;
    const clock = { name: text(), value: whole(), max: whole(CLOCK_SEGMENTS, 1), secret: flag() };
    return {
      ...bookkeeping(),
      members: new ArrayField(new SchemaField({ uuid: text(), position: choice(...POSITIONS) })),
      pace: choice("fast", "slow", "running"),
      clocks: keyed(new SchemaField(clock)),
      notes: new HTMLField(),
    };
  }
}
