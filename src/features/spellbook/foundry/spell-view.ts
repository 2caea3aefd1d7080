import { itemSnapshotOf } from "../../../foundry/data/snapshot-of.ts";
import { SpellData } from "./spell-data.ts";
import { inWords, t } from "../../../foundry/words.ts";
import { ASPECTS } from "../rules/spellbook.ts";
import { greaterText } from "../rules/spellbook.ts";
import { domainName } from "./domains.ts";

/** A spell as it reads in a spellbook and on its own sheet. */
export function spellView(item: Item.Implementation): object {
  if (!(item.system instanceof SpellData)) return {};
  const { domain, damage, pierce, greater, memorised, forgotten } = item.system;
  const spell = itemSnapshotOf(item);
  return {
    spell: true,
    domain: domainName(domain),
    tags: [domainName(domain), damage, damage && pierce && t("sheet.pierce")].filter(Boolean).join(" · "),
    state: t(memorised ? "spellbook.memorised" : forgotten ? "spellbook.forgotten" : "spellbook.unmemorised"),
    greater: ASPECTS.map((id) => ({
      id,
      label: t(`spellbook.aspect.${id}`),
      own: greater[id],
      text: inWords(greaterText(spell, id) ?? ""),
      formula: id === "damage" && damage,
    })),
  };
}
