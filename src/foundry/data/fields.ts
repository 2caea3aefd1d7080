import { FORMAT } from "../format.ts";
import { isV14 } from "../version.ts";

const { ArrayField, BooleanField, NumberField, ObjectField, StringField, TypedObjectField } = foundry.data.fields;

export { FORMAT };

type WholeField = foundry.data.fields.NumberField<{ required: true; nullable: false; integer: true; initial: number }>;
type LimitField = foundry.data.fields.NumberField<{
  required: true;
  nullable: true;
  integer: true;
  min: 0;
  initial: null;
}>;
type TextOptions = { required: true; blank: true; initial: string };
type TextField = foundry.data.fields.StringField<TextOptions>;
type FlagField = foundry.data.fields.BooleanField<{ initial: boolean }>;
type AnyField = foundry.data.fields.DataField.Any;
type ListField = foundry.data.fields.ArrayField<foundry.data.fields.ObjectField>;

export function whole(initial = 0, min?: number): WholeField {
  const options = { required: true, nullable: false, integer: true, initial } as const;
  return new NumberField(min === undefined ? options : { ...options, min }) as WholeField;
}

export function text(initial = ""): TextField {
  return new StringField({ required: true, blank: true, initial });
}

/** One of a few ids, the first by default. */
export function choice(...choices: [string, ...string[]]): TextField {
  const options = { required: true, blank: choices.includes(""), choices, initial: choices[0] };
  return new StringField(options as TextOptions);
}

export function flag(initial = false): FlagField {
  return new BooleanField({ initial });
}

/** A whole number that is not negative, or null for none. */
export function limit(): LimitField {
  return new NumberField({ required: true, nullable: true, integer: true, min: 0, initial: null });
}

/** Plain data whose shape the rules define. A list is always written whole, so nothing stale is merged into it. */
export function list(): ListField {
  return new ArrayField(new ObjectField());
}

/** In v13, `getField` finds nothing under a key (Foundry issue 13286). Token bars and effects look their field up. */
class KeyedField<T extends AnyField> extends TypedObjectField<T> {
  protected override _getField(path: string[]): AnyField | undefined {
    return super._getField([...path]) ?? this.element["_getField"](path.slice(1));
  }
}

/** Values of one kind by their ids, which may not contain dots. */
export function keyed<T extends AnyField>(element: T): foundry.data.fields.TypedObjectField<T> {
  return isV14() ? new TypedObjectField(element) : new KeyedField(element);
}

/** What every actor and item stores. */
export function bookkeeping(): { format: WholeField; receipts: ListField } {
  return { format: whole(FORMAT), receipts: list() };
}

export type Bookkeeping = ReturnType<typeof bookkeeping>;
export type { FlagField, LimitField, ListField, TextField, WholeField };
