import type { Move } from "../../../engine/move.ts";
import type { ActorSnapshot } from "../../../engine/actor-snapshot.ts";
import { spellLimit, spellsOf, whyNotMemorise } from "../rules/spellbook.ts";
import { inWords, t } from "../../../foundry/words.ts";
import { itemRow } from "../../../foundry/sheets/actor-view.ts";
import { domainName } from "./domains.ts";
import { itemsInOrder } from "../../../foundry/sheets/item-order.ts";
import { spellView } from "./spell-view.ts";

export function memorises({ effects = [] }: Move): boolean {
  return effects.some((effect) => effect.type === "item" && effect.change === "memorise");
}

export function countSpells(snapshot: ActorSnapshot, tick: "read" | "memorised"): number {
  return spellsOf(snapshot).filter(({ system }) => system[tick]).length;
}

export async function spellbookView(actor: Actor.Implementation, snapshot: ActorSnapshot, domains: string[]): Promise<object> {
  const own = snapshot.system.domains ?? [];
  const [read, memorised] = [countSpells(snapshot, "read"), countSpells(snapshot, "memorised")];
  const spells = itemsInOrder(actor, "spell").map(async (item, index) => ({
    ...(await itemRow(item, index)),
    ...spellView(item),
  }));
  return {
    domains: [...new Set([...domains, ...own])].map((id) => ({ id, name: domainName(id), own: own.includes(id) })),
    usualLimit: spellLimit({ ...snapshot, system: { ...snapshot.system, spellLimit: null } }),
    tally: t("spellbook.tally", { memorised, read, limit: spellLimit(snapshot) }),
    tooMany: inWords(whyNotMemorise(snapshot, read) ?? ""),
    spells: await Promise.all(spells),
  };
}
