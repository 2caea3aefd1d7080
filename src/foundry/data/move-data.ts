import { bookkeeping, text, type Bookkeeping, type TextField } from "./fields.ts";

type MoveSchema = Bookkeeping & {
  /** The id of a registered move, which this item follows through updates, or of the homebrew move that it holds. */
  moveId: TextField;
  /** A homebrew move's mechanics and text. */
  definition: foundry.data.fields.ObjectField<{ required: true; nullable: true; initial: null }>;
  description: foundry.data.fields.HTMLField;
};

/** Holds a definition, as JSON, between the two writes that replace it. See `storeDefinition`. */
export const HELD_DEFINITION = "flags.tirada.heldDefinition";

export class MoveData extends foundry.abstract.TypeDataModel<MoveSchema, Item.Implementation> {
  static override defineSchema(): MoveSchema {
    const { HTMLField, ObjectField } = foundry.data.fields;
    return {
      ...bookkeeping(),
      moveId: text(),
      definition: new ObjectField({ required: true, nullable: true, initial: null }),
      description: new HTMLField(),
    };
  }

  override prepareBaseData(): void {
    const held = foundry.utils.getProperty(this.parent, HELD_DEFINITION);
    if (typeof held === "string" && held) this.definition ??= JSON.parse(held) as Record<string, unknown>;
  }
}
