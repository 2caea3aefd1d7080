import type { Move } from "../../../engine/move.ts";
import type { Sheet } from "../../../engine/actor-snapshot.ts";
import { spellLimit, spellsOf, whyNotMemorise } from "../rules/spellbook.ts";
import { inWords, t } from "../../../foundry/words.ts";
import { itemRow } from "../../../foundry/sheets/actor-view.ts";
import { domainName } from "./domains.ts";
import { itemsInOrder } from "../../../foundry/sheets/item-order.ts";
import { spellView } from "./spell-view.ts";

export function memorises({ effects = [] }: Move): boolean {
  return effects.some((effect) => effect.type === "item" && effect.change === "memorise");
}

export function countSpells(sheet: Sheet, tick: "read" | "memorised"): number {
  return spellsOf(sheet).filter(({ system }) => system[tick]).length;
}

export async function spellbookView(actor: Actor.Implementation, sheet: Sheet, domains: string[]): Promise<object> {
  const own = sheet.system.domains ?? [];
  const [read, memorised] = [countSpells(sheet, "read"), countSpells(sheet, "memorised")];
  const spells = itemsInOrder(actor, "spell").map(async (item, index) => ({
    ...(await itemRow(item, index)),
    ...spellView(item),
  }));
  return {
    domains: [...new Set([...domains, ...own])].map((id) => ({ id, name: domainName(id), own: own.includes(id) })),
    usualLimit: spellLimit({ ...sheet, system: { ...sheet.system, spellLimit: null } }),
    tally: t("spellbook.tally", { memorised, read, limit: spellLimit(sheet) }),
    tooMany: inWords(whyNotMemorise(sheet, read) ?? ""),
    spells: await Promise.all(spells),
  };
}
