import { refuse } from "../../../engine/rules-error.ts";
import { itemSnapshotOf } from "../../../foundry/data/snapshot-of.ts";
import { descriptionPart, itemHeaderPart } from "../../../foundry/sheets/item-parts.ts";
import { checkFormula } from "../../../foundry/sheets/read-field.ts";
import { partsById, templatePath, type SheetPart } from "../../../foundry/sheets/sheet-part.ts";
import { TiradaItemSheet } from "../../../foundry/sheets/tirada-item-sheet.ts";
import { domainName, knownDomains, readDomain } from "./domains.ts";
import { spellView } from "./spell-view.ts";

/** Once a spell does damage, its greater damage is rolled, so that can no longer be words. */
function refuseGreaterDamageInWords(spell: Item.Implementation): void {
  const extra = itemSnapshotOf(spell).system.greater?.damage;
  try {
    if (extra) checkFormula(extra);
  } catch {
    refuse("spellbook.extraIsText");
  }
}

const spellPart: SheetPart<Item.Implementation> = {
  id: "spell",
  template: templatePath("spellbook/spell"),
  order: 20,
  context: (spell) => ({
    ...spellView(spell),
    domains: knownDomains(spell.actor).map((id) => domainName(id, spell.actor)),
    listId: `domains-${spell.uuid}`,
  }),
  save(spell, name, value, next) {
    if (name === "system.damage" && value) refuseGreaterDamageInWords(spell);
    return next(name, name === "system.domain" ? readDomain(String(value), spell.actor) : value);
  },
};

const greaterPart: SheetPart<Item.Implementation> = {
  id: "greater",
  template: templatePath("spellbook/greater"),
  order: 100,
  context: spellView,
};

export class SpellSheet extends TiradaItemSheet {
  static override PARTS = partsById(itemHeaderPart, spellPart, descriptionPart, greaterPart);
}
