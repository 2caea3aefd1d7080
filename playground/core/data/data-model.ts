import type { Data } from "../../protocol";
import { applyChanges, difference } from "../changes";
import { deepClone, expandObject } from "../objects";
import { withOperatorKeys } from "../operators";
import { SchemaField, type Schema } from "./fields";

const schemas = new WeakMap<object, SchemaField>();

export interface ModelContext {
  parent?: unknown;
  strict?: boolean;
  /** The playground's own: the data is already a clean source, and its document goes on owning it. */
  adopt?: boolean;
}

export class DataModel {
  static LOCALIZATION_PREFIXES: string[] = [];
  declare _source: Data;
  declare readonly parent: unknown;

  constructor(data: Data = {}, { parent = null, strict = true, adopt = false }: ModelContext = {}) {
    const source = adopt ? data : new.target.cleanData(new.target.migrateData(deepClone(data)));
    Object.defineProperties(this, { _source: { value: source, writable: true }, parent: { value: parent } });
    if (strict && !adopt) this.validate();
    this.reset();
  }

  static defineSchema(): Schema {
    throw new Error(`The ${this.name} subclass of DataModel must define its Document schema`);
  }

  static get schema(): SchemaField {
    if (!schemas.has(this)) schemas.set(this, new SchemaField(this.defineSchema()));
    return schemas.get(this) as SchemaField;
  }

  static migrateData(source: Data): Data {
    return source;
  }

  static cleanData(source: Data = {}): Data {
    return this.schema.clean(source) as Data;
  }

  static validateJoint(_data: Data): void {
    // A model with rules across fields overrides this.
  }

  get schema(): SchemaField {
    return (this.constructor as typeof DataModel).schema;
  }

  validate(): boolean {
    validateSource(this.constructor as typeof DataModel, this._source, this.constructor.name);
    return true;
  }

  reset(): void {
    const values = this as unknown as Data;
    for (const key in this.schema.fields) values[key] = deepClone(this._source[key]);
  }

  updateSource(changes: Data = {}): Data {
    const model = this.constructor as typeof DataModel;
    const expanded = withOperatorKeys(expandObject(changes));
    const source = model.cleanData(applyChanges(this._source, expanded));
    validateSource(model, source, model.name);
    const diff = difference(this._source, source, expanded);
    Object.assign(this._source, source);
    this.reset();
    return diff;
  }

  toObject(source = true): Data {
    if (source) return deepClone(this._source);
    return Object.fromEntries(Object.keys(this.schema.fields).map((key) => [key, deepClone(Reflect.get(this, key))]));
  }

  toJSON(): Data {
    return this.toObject();
  }
}

export function validateSource(model: typeof DataModel, source: Data, path: string): void {
  model.schema.validate(source, path);
  model.validateJoint(source);
}

/** Each of these methods is there to be overridden, and to be reached through `super`. */
export class TypeDataModel extends DataModel {
  prepareBaseData(): void {}
  prepareDerivedData(): void {}
  async _preCreate(_data: Data, _options: Data, _user: unknown): Promise<unknown> {
    return undefined;
  }
  async _preUpdate(_changes: Data, _options: Data, _user: unknown): Promise<unknown> {
    return undefined;
  }
  async _preDelete(_options: Data, _user: unknown): Promise<unknown> {
    return undefined;
  }
  _onCreate(_data: Data, _options: Data, _userId: string): void {}
  _onUpdate(_changed: Data, _options: Data, _userId: string): void {}
  _onDelete(_options: Data, _userId: string): void {}
}
