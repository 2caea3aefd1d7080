import { itemSnapshotOf } from "../../../foundry/data/snapshot-of.ts";
import { templatePath, type SheetPart } from "../../../foundry/sheets/sheet-part.ts";
import { t } from "../../../foundry/words.ts";
import { HEADGEAR } from "../rules/index.ts";

function headgearName(id: string): string {
  return t(`sheet.headgear.${id || "none"}`);
}

export const headgearPart: SheetPart<Item.Implementation> = {
  id: "headgear",
  template: templatePath("headgear/headgear"),
  types: ["gear"],
  order: 30,
  // Gear passes between rule sets, and a move of any of them can ask what is worn.
  shows: () => true,
  context: () => ({ kinds: Object.fromEntries(["", ...HEADGEAR].map((id) => [id, headgearName(id)])) }),
};

export function headgearTags(gear: Item.Implementation): string[] {
  const { headgear } = itemSnapshotOf(gear).system;
  return headgear ? [headgearName(headgear)] : [];
}
