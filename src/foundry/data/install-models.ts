import { expected } from "../../engine/rules-error.ts";
import type { Stored } from "../format.ts";
import type { AddedFields, Schema } from "./feature-fields.ts";
import type { DocumentType } from "./feature-types.ts";
import { bookkeeping } from "./fields.ts";
import { versioned } from "./migrations/versioned.ts";
import { isFieldName, setAsideUnknown } from "./set-aside.ts";

type DocumentName = "Actor" | "Item";

/** The members of Foundry's `TypeDataModel` that are built on here. */
export declare class CoreModel {
  static schema: { fields: Schema };
  static defineSchema(): Schema;
  static migrateData(source: Stored, ...rest: unknown[]): Stored;
}

function modelsOf(document: DocumentName): Record<string, unknown> {
  return CONFIG[document].dataModels;
}

function isModel(value: unknown): value is typeof CoreModel {
  return typeof value === "function" && value.prototype instanceof foundry.abstract.TypeDataModel;
}

/** Foundry names the class in its validation errors. */
function namedAfter(base: typeof CoreModel, subclass: typeof CoreModel): typeof CoreModel {
  return Object.defineProperty(subclass, "name", { value: base.name });
}

/** Adds what every actor and item needs: a format, receipts, and a place for the fields of a module that is off. */
function withBookkeeping(Model: typeof CoreModel): typeof CoreModel {
  class Kept extends Model {
    static override defineSchema(): Schema {
      const setAside = new foundry.data.fields.ObjectField({ required: false });
      return { ...bookkeeping(), ...super.defineSchema(), setAside };
    }

    static override migrateData(source: Stored, ...rest: unknown[]): Stored {
      return setAsideUnknown(super.migrateData(source, ...rest), this.schema.fields);
    }
  }
  return namedAfter(Model, Kept);
}

/** Gives Foundry the data model of each type. */
export function addTypes(document: DocumentName, types: Record<string, DocumentType>): void {
  const member = `${document.toLowerCase()}Types`;
  for (const [type, definition] of Object.entries(types)) {
    const model: unknown = definition?.model;
    if (!isModel(model)) expected(`${member}.${type}.model`, "a subclass of TypeDataModel", model);
    if (modelsOf(document)[type]) expected(member, "a type that has no data model yet", type);
    Object.assign(modelsOf(document), versioned({ [type]: withBookkeeping(model) }));
  }
}

function withFields(Model: typeof CoreModel, makeFields: () => Schema, path: string): typeof CoreModel {
  const fields: unknown = typeof makeFields === "function" && makeFields();
  if (!fields || typeof fields !== "object") expected(path, "a function that returns fields", makeFields);
  const known = Model.defineSchema();
  for (const [name, field] of Object.entries(fields)) {
    const isFree = isFieldName(name) && !(name in known || name in Model.prototype || name === "parent");
    if (!isFree) expected(path, "a plain name that the type does not have yet", name);
    if (!(field instanceof foundry.data.fields.DataField)) expected(`${path}.${name}`, "a DataField", field);
  }
  class Extended extends Model {
    static override defineSchema(): Schema {
      return { ...super.defineSchema(), ...makeFields() };
    }
  }
  return namedAfter(Model, Extended);
}

/** Replaces each type's data model with a subclass that has these fields too. */
export function addFields(document: DocumentName, added: AddedFields): void {
  const member = `${document.toLowerCase()}Fields`;
  const extended = Object.entries(added).map(([type, makeFields]) => {
    const model = modelsOf(document)[type];
    if (!isModel(model)) expected(member, `one of ${Object.keys(modelsOf(document)).join(", ")}`, type);
    return [type, withFields(model, makeFields, `${member}.${type}`)];
  });
  Object.assign(modelsOf(document), Object.fromEntries(extended));
}

/** Foundry translates the labels of the models that it has before `i18nInit`. This does those that are added in it. */
export function localizeLateModels(): void {
  const models = (): unknown[] => [...Object.values(modelsOf("Actor")), ...Object.values(modelsOf("Item"))];
  const early = new Set(models());
  Hooks.once("i18nInit", () => {
    for (const model of models() as foundry.abstract.DataModel.AnyConstructor[]) {
      if (!early.has(model)) foundry.helpers.Localization.localizeDataModel(model, { prefixPath: "system." });
    }
  });
}
