import { itemSnapshotOf } from "../../../foundry/data/snapshot-of.ts";
import { inWords, t } from "../../../foundry/words.ts";
import { ASPECTS, greaterText, type Aspect } from "../rules/spellbook.ts";
import { domainName } from "./domains.ts";
import { SpellData } from "./spell-data.ts";

interface GreaterView {
  id: Aspect;
  label: string;
  /** What is written on the spell itself. */
  own: string;
  /** The same or, for a shipped spell with none, its usual words. */
  text: string;
  /** It is damage to add, rather than words. */
  formula: boolean;
}

export interface SpellView {
  domain: string;
  tags: string;
  state: string;
  greater: GreaterView[];
}

/** A spell as it reads in a spellbook and on its own sheet. */
export function spellView(item: Item.Implementation): SpellView {
  const spell = itemSnapshotOf(item);
  const { damage, pierce, greater, memorised } = spell.system;
  const forgotten = item.system instanceof SpellData && item.system.forgotten;
  const domain = domainName(spell.system.domain, item.actor);
  return {
    domain,
    tags: [domain, damage, damage && pierce && t("sheet.pierce")].filter(Boolean).join(" · "),
    state: t(memorised ? "spellbook.memorised" : forgotten ? "spellbook.forgotten" : "spellbook.unmemorised"),
    greater: ASPECTS.map((id) => ({
      id,
      label: t(`spellbook.aspect.${id}`),
      own: greater?.[id] ?? "",
      text: inWords(greaterText(spell, id) ?? ""),
      formula: id === "damage" && Boolean(damage),
    })),
  };
}
