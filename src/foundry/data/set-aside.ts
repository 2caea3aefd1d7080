// Foundry drops every key that a schema lacks. So that a module's fields outlive the time that it is turned off, such
// keys are moved under `system.setAside` as a document is read, and moved back once the schema has them again.
import type { Stored } from "../format.ts";

type Fields = Record<string, unknown>;

function isObject(value: unknown): value is Stored {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The server merges each edit into what it holds at the field's own path, which may be only part of the value. */
function overlaid(old: unknown, edits: unknown): unknown {
  if (edits === undefined) return foundry.utils.deepClone(old);
  return isObject(old) && isObject(edits) ? foundry.utils.mergeObject(old, edits, { inplace: false }) : edits;
}

/** Edits a document's `system` in place. An update states no format and is left alone, so a misspelt key is not kept. */
export function setAsideUnknown(system: Stored, fields: Fields): Stored {
  if (typeof system.format !== "number") return system;
  const aside = isObject(system.setAside) ? system.setAside : {};
  for (const key of Object.keys(system)) {
    if (Object.hasOwn(fields, key) || !isFieldName(key)) continue;
    aside[key] = overlaid(aside[key], system[key]);
    Reflect.deleteProperty(system, key);
  }
  // An entry stays after its field has returned, to show that the server still holds it. The sweep then removes it.
  for (const key of Object.keys(aside)) if (Object.hasOwn(fields, key)) system[key] = overlaid(aside[key], system[key]);
  if (Object.keys(aside).length) system.setAside = aside;
  return system;
}

export function isFieldName(name: string): boolean {
  return /^[a-z][\w-]*$/i.test(name) && !(name in Object.prototype);
}

/** The names of the fields that a document has again, and whose old values are still set aside. */
export function returnedFields({ system }: { system: unknown }): string[] {
  if (!(system instanceof foundry.abstract.TypeDataModel)) return [];
  const aside: unknown = Reflect.get(system, "setAside");
  return isObject(aside) ? Object.keys(aside).filter((key) => Object.hasOwn(system.schema.fields, key)) : [];
}

/** A document's stored `system`, with nothing set aside that has returned to its place. */
export function systemToStore(document: { system: unknown; toObject(): { system: object } }): Stored {
  const { setAside, ...system }: Stored = { ...document.toObject().system };
  const returned = returnedFields(document);
  const left = Object.entries(setAside ?? {}).filter(([key]) => !returned.includes(key));
  return left.length ? { ...system, setAside: Object.fromEntries(left) } : system;
}
