import { snapshotOf } from "../data/snapshot-of.ts";
import { COUNT_FIELD, saveCount } from "./count-fields.ts";
import { readField } from "./read-field.ts";
import type { SaveField, SheetDocument } from "./sheet-part.ts";

/** Reads a field that the user has changed, and hands its value to `save`. Throws if the value cannot be stored. */
export function saveField(document: SheetDocument, field: HTMLInputElement, save: SaveField): Promise<unknown> {
  const { name, value } = field;
  if (field.matches(COUNT_FIELD)) return saveCount(document, field, (count) => save(name, count));
  // The editor holds the stored text, whatever an effect adds to what is shown.
  if (field.matches("prose-mirror")) return document.update({ [name]: value.trim() });
  // The text is no longer half-typed, so a redraw may replace it.
  if (field.matches("textarea, input:not([type=checkbox], [type=radio])")) field.defaultValue = value;
  const actor = document instanceof Actor ? document : document.actor;
  return save(name, readField(field, actor ? snapshotOf(actor).system.attributes : undefined));
}
