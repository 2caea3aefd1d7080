import { FORMAT } from "../format.ts";
import { isV14 } from "../version.ts";

const { ArrayField, BooleanField, NumberField, ObjectField, StringField } = foundry.data.fields;

export { FORMAT };

type WholeField = foundry.data.fields.NumberField<{ required: true; nullable: false; integer: true; initial: number }>;
type TextField = foundry.data.fields.StringField<{ required: true; blank: true; initial: string }>;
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
  return new StringField({
    required: true,
    blank: choices.includes(""),
    choices,
    initial: choices[0],
  }) as unknown as TextField;
}

export function flag(initial = false): foundry.data.fields.BooleanField<{ initial: boolean }> {
  return new BooleanField({ initial });
}

/** Plain data whose shape the rules define. A list is always written whole, so nothing stale is merged into it. */
export function list(): ListField {
  return new ArrayField(new ObjectField());
}

const TypedObjectField = foundry.data.fields.TypedObjectField as unknown as new (element: object) => {
  element: { _getField(path: string[]): unknown };
  _getField(path: string[], ...rest: unknown[]): unknown;
};

/** In v13, `getField` finds nothing under a key (Foundry issue 13286). Token bars and effects look their field up. */
class KeyedField extends TypedObjectField {
  override _getField(path: string[], ...rest: unknown[]): unknown {
    return super._getField([...path], ...rest) ?? this.element._getField(path.slice(1));
  }
}

/** Values of one kind by their ids, which may not contain dots. */
export function keyed<T extends foundry.data.fields.DataField.Any>(
  element: T,
): foundry.data.fields.TypedObjectField<T> {
  return new (isV14() ? TypedObjectField : KeyedField)(element) as unknown as foundry.data.fields.TypedObjectField<T>;
}

/** What every actor and item stores. */
export function bookkeeping(): { format: WholeField; receipts: ListField } {
  return { format: whole(FORMAT), receipts: list() };
}

export type Bookkeeping = ReturnType<typeof bookkeeping>;
export type { ListField, TextField, WholeField };
