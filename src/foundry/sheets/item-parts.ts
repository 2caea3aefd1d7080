import { prosePart } from "./prose-part.ts";
import { templatePath, type SheetPart } from "./sheet-part.ts";

export const itemHeaderPart: SheetPart<Item.Implementation> = {
  id: "masthead",
  template: templatePath("sheets/item-masthead"),
  order: 0,
};

export const descriptionPart: SheetPart<Item.Implementation> = prosePart("description");
