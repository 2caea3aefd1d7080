import { CONVEYANCES } from "../rules/traveller.ts";
import { bookkeeping, choice, flag, text, type Bookkeeping, type TextField } from "../../../foundry/data/fields.ts";

type ConveyanceSchema = Bookkeeping &
  Record<"kind" | "animal" | "condition", TextField> & {
    flies: ReturnType<typeof flag>;
    description: foundry.data.fields.HTMLField;
  };

/** A mount or a vehicle. `animal` is the kind of a mount, or of a cart's draught animal. */
export class ConveyanceData extends foundry.abstract.TypeDataModel<ConveyanceSchema, Item.Implementation> {
  static override defineSchema(): ConveyanceSchema {
    return {
      ...bookkeeping(),
      description: new foundry.data.fields.HTMLField(),
      kind: choice(...CONVEYANCES),
      animal: text(),
      flies: flag(),
      condition: choice("sound", "damaged", "lost"),
    };
  }
}
