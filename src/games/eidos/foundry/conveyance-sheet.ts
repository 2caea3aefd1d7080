import { itemSnapshotOf } from "../../../foundry/data/snapshot-of.ts";
import { conditionChoices } from "../../../foundry/sheets/actor-view.ts";
import { descriptionPart, itemHeaderPart } from "../../../foundry/sheets/item-parts.ts";
import { partsById, templatePath, type SheetPart } from "../../../foundry/sheets/sheet-part.ts";
import { TiradaItemSheet } from "../../../foundry/sheets/tirada-item-sheet.ts";
import { t } from "../../../foundry/words.ts";
import { CONVEYANCES } from "../rules/traveller.ts";
import { animalChoices, animalName, readAnimal } from "./animals.ts";

interface ConveyanceView {
  kinds: Record<string, string>;
  conditions: Record<string, string>;
  hasAnimal: boolean;
  animal: string;
  animalChoices: { name: string }[];
  listId: string;
}

function hasAnimal(kind: unknown): boolean {
  return kind === "mount" || kind === "cart";
}

function conveyanceView(item: Item.Implementation): ConveyanceView {
  const { kind, animal = "" } = itemSnapshotOf(item).system;
  return {
    kinds: Object.fromEntries(CONVEYANCES.map((id) => [id, t(`traveller.kind.${id}`)])),
    conditions: conditionChoices(),
    hasAnimal: hasAnimal(kind),
    animal: animalName(animal),
    animalChoices: animalChoices(item.actor),
    listId: `animals-${item.uuid}`,
  };
}

const conveyancePart: SheetPart<Item.Implementation> = {
  id: "conveyance",
  template: templatePath("eidos/conveyance"),
  order: 20,
  context: conveyanceView,
  save({ actor }, name, value, next) {
    if (name === "system.kind" && !hasAnimal(value)) return next("system", { kind: value, animal: "", flies: false });
    return next(name, name === "system.animal" ? readAnimal(String(value), actor) : value);
  },
};

export class ConveyanceSheet extends TiradaItemSheet {
  static override PARTS = partsById(itemHeaderPart, conveyancePart, descriptionPart);
}
