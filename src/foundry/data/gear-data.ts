import type { AddedToGear, AsSchema } from "./feature-fields.ts";
import { bookkeeping, choice, flag, text, whole, type Bookkeeping, type TextField, type WholeField } from "./fields.ts";

type GearSchema = Bookkeeping &
  Record<"weapon" | "damage" | "condition", TextField> &
  Record<"pierce" | "equipped" | "empty", ReturnType<typeof flag>> &
  Record<"armour" | "quantity", WholeField> & { description: foundry.data.fields.HTMLField };

export class GearData extends foundry.abstract.TypeDataModel<GearSchema & AsSchema<AddedToGear>, Item.Implementation> {
  static override defineSchema(): GearSchema {
    return {
      ...bookkeeping(),
      description: new foundry.data.fields.HTMLField(),
      weapon: choice("", "melee", "ranged", "thrown"),
      damage: text(),
      pierce: flag(),
      armour: whole(0, 0),
      equipped: flag(true),
      quantity: whole(1, 0),
      empty: flag(),
      condition: choice("sound", "damaged", "lost"),
    };
  }
}
