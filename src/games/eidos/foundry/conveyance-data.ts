import type { DocumentType } from "../../../foundry/data/feature-types.ts";
import { icon } from "../../../foundry/icons.ts";
import { CONVEYANCES } from "../rules/traveller.ts";
import { bookkeeping, choice, flag, text, type Bookkeeping, type TextField } from "../../../foundry/data/fields.ts";

type ConveyanceSchema = Bookkeeping &
  Record<"kind" | "animal" | "condition", TextField> & {
    flies: ReturnType<typeof flag>;
    description: foundry.data.fields.HTMLField;
  };

declare module "../../../foundry/data/feature-types.ts" {
  interface ItemModels {
    conveyance: typeof ConveyanceData;
  }
}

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

const ICON_BY_KIND: Record<string, string> = { mount: "mount", boat: "eidos.dorna", submarine: "eidos.submarine" };

export const conveyanceType: DocumentType = {
  model: ConveyanceData,
  icon: ({ kind }) => icon(ICON_BY_KIND[String(kind)] ?? "conveyance"),
};
