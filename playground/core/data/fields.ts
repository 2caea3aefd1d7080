import type { Data } from "../../protocol";
import { deepClone, isPlain, isValidId } from "../objects";
import { isV14 } from "../release";

export type Schema = Record<string, DataField>;

export interface FieldOptions {
  required?: boolean;
  nullable?: boolean;
  initial?: unknown;
  choices?: unknown;
  validate?(value: never): unknown;
  label?: string;
  hint?: string;
  blank?: boolean;
  trim?: boolean;
  integer?: boolean;
  positive?: boolean;
  min?: number;
  max?: number;
  step?: number;
  type?: string;
  embedded?: boolean;
  validateKey?(key: string): unknown;
}

export class DataModelValidationError extends Error {
  override name = "DataModelValidationError";
}

export abstract class DataField {
  readonly options: FieldOptions;

  constructor(options: FieldOptions = {}, defaults: FieldOptions = {}) {
    this.options = { required: false, nullable: false, ...defaults, ...options };
    const { validate: _, ...properties } = this.options;
    Object.assign(this, properties);
  }

  /** `initial` replaces undefined, and never null. */
  clean(value: unknown, siblings: Data = {}): unknown {
    if (value === undefined) value = this.getInitialValue(siblings);
    return value === undefined || value === null ? value : this.cast(value);
  }

  getInitialValue(data: Data = {}): unknown {
    const { initial, required, nullable } = this.options;
    if (initial !== undefined)
      return typeof initial === "function" ? (initial as (data: Data) => unknown)(data) : initial;
    if (!required) return undefined;
    return nullable ? null : this.empty();
  }

  validate(value: unknown, path: string): void {
    const { required, nullable, choices } = this.options;
    let problem: string | undefined;
    if (value === undefined) problem = required ? "may not be undefined" : undefined;
    else if (value === null) problem = nullable ? undefined : "may not be null";
    else {
      problem = this.problem(value, path);
      if (choices && value !== "" && !isChoice(choices, value))
        problem ??= `${JSON.stringify(value)} is not a valid choice`;
      if (!problem && this.options.validate?.(value as never) === false) problem = "is not a valid value";
    }
    if (problem) throw new DataModelValidationError(`${path}: ${problem}`);
  }

  _getField(path: string[]): DataField | undefined {
    return path.length ? undefined : this;
  }

  initialize(value: unknown): unknown {
    return deepClone(value);
  }

  protected empty(): unknown {
    return undefined;
  }
  /** Returns a new value: a cleaned source shares nothing with what it was made from. */
  protected abstract cast(value: unknown): unknown;
  protected abstract problem(value: unknown, path: string): string | undefined;
}

/** Takes the next key off a path: its first in v13, and its last in v14. */
function nextKey(path: string[]): string | undefined {
  return isV14() ? path.pop() : path.shift();
}

function isChoice(choices: unknown, value: unknown): boolean {
  if (typeof choices === "function") return isChoice((choices as () => unknown)(), value);
  return Array.isArray(choices) ? choices.includes(value) : Object.hasOwn(choices as object, String(value));
}

export class StringField extends DataField {
  constructor(options: FieldOptions = {}, defaults: FieldOptions = {}) {
    super(options, { blank: !options.choices, trim: true, ...defaults });
  }
  protected override empty(): unknown {
    return this.options.blank ? "" : undefined;
  }
  protected cast(value: unknown): unknown {
    return this.options.trim ? String(value).trim() : String(value);
  }
  protected problem(value: unknown): string | undefined {
    return value === "" && !this.options.blank ? "may not be a blank string" : undefined;
  }
}

export class HTMLField extends StringField {
  constructor(options: FieldOptions = {}) {
    super(options, { required: true });
  }
}

export class DocumentUUIDField extends StringField {
  constructor(options: FieldOptions = {}) {
    super(options, { required: true, blank: false, nullable: true, initial: null });
  }
  protected override problem(value: unknown): string | undefined {
    const parts = String(value)
      .replace(/^Compendium\.[^.]+\.[^.]+\./, "")
      .split(".");
    const { type, embedded } = this.options;
    if (parts.length % 2 || !isValidId(parts.at(-1))) return "is not a valid UUID";
    if (type && parts.at(-2) !== type) return `must be the UUID of a ${type}`;
    return embedded === undefined || embedded === parts.length > 2
      ? undefined
      : "is embedded where it may not be, or the reverse";
  }
}

export class NumberField extends DataField {
  constructor(options: FieldOptions = {}) {
    super(options, { nullable: !options.choices });
  }
  protected cast(value: unknown): unknown {
    const { integer, step, min, max, nullable } = this.options;
    if (value === "" && nullable) return null;
    let number = Number(value);
    if (integer) number = Math.round(number);
    if (step) number = Math.round(number / step) * step;
    return Math.min(Math.max(number, min ?? -Infinity), max ?? Infinity);
  }
  protected problem(value: unknown): string | undefined {
    if (!Number.isFinite(value)) return "must be a finite number";
    return this.options.positive && (value as number) <= 0 ? "must be a positive number" : undefined;
  }
}

export class BooleanField extends DataField {
  constructor(options: FieldOptions = {}) {
    super(options, { required: true, initial: false });
  }
  protected cast(value: unknown): unknown {
    return typeof value === "string" ? value === "true" : typeof value !== "object" && Boolean(value);
  }
  protected problem(): undefined {
    return undefined;
  }
}

export class ObjectField extends DataField {
  constructor(options: FieldOptions = {}) {
    super(options, { required: true });
  }
  protected override empty(): unknown {
    return {};
  }
  protected cast(value: unknown): unknown {
    return isPlain(value) ? this.cleanKeys(value) : this.cleanKeys({});
  }
  protected cleanKeys(value: Data): Data {
    return deepClone(value);
  }
  protected problem(_value: unknown, _path: string): undefined {
    return undefined;
  }
}

export class TypedObjectField extends ObjectField {
  readonly element: DataField;

  constructor(element: DataField, options: FieldOptions = {}) {
    super(options);
    this.element = element;
  }
  /** In v13, the way to the element is the word "element", and never a real key. */
  override _getField(path: string[]): DataField | undefined {
    if (!path.length) return this;
    return nextKey(path) === "element" || isV14() ? this.element._getField(path) : undefined;
  }
  protected override cleanKeys(value: Data): Data {
    const kept = Object.entries(value).filter(([key]) => this.options.validateKey?.(key) !== false);
    return Object.fromEntries(kept.map(([key, entry]) => [key, this.element.clean(entry)]));
  }
  protected override problem(value: unknown, path: string): undefined {
    for (const [key, entry] of Object.entries(value as Data)) this.element.validate(entry, `${path}.${key}`);
  }
}

export class SchemaField extends ObjectField {
  readonly fields: Schema;

  constructor(fields: Schema, options: FieldOptions = {}) {
    super(options);
    this.fields = fields;
  }
  getField(path: string): DataField | undefined {
    const keys = path.split(".");
    return this._getField(isV14() ? keys.reverse() : keys);
  }
  override _getField(path: string[]): DataField | undefined {
    const name = nextKey(path);
    return name === undefined ? this : this.fields[name]?._getField(path);
  }
  /** Keys outside the schema are dropped without a word. */
  protected override cleanKeys(value: Data): Data {
    const cleaned: Data = {};
    for (const key in this.fields) {
      const entry = this.fields[key]?.clean(value[key], value);
      if (entry !== undefined) cleaned[key] = entry;
    }
    return cleaned;
  }
  protected override problem(value: unknown, path: string): undefined {
    for (const key in this.fields) this.fields[key]?.validate((value as Data)[key], `${path}.${key}`);
  }
}

export class ArrayField extends DataField {
  readonly element: DataField;

  constructor(element: DataField, options: FieldOptions = {}) {
    super(options, { required: true });
    this.element = element;
  }
  protected override empty(): unknown {
    return [];
  }
  protected cast(value: unknown): unknown {
    if (Array.isArray(value) || value instanceof Set) return [...value].map((entry) => this.element.clean(entry));
    // Forms send an array as an object keyed by index. It replaces the whole array, leaving gaps to the defaults.
    const list = isPlain(value) ? Object.assign([], value) : [value];
    return Array.from(list, (entry) => this.element.clean(entry));
  }
  protected problem(value: unknown, path: string): string | undefined {
    const list = value as unknown[];
    list.forEach((entry, index) => this.element.validate(entry, `${path}.${index}`));
    const { min = 0, max = Infinity } = this.options;
    return list.length < min || list.length > max ? `must have from ${min} to ${max} elements` : undefined;
  }
}
