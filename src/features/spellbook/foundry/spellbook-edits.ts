import { snapshotOf } from "../../../foundry/data/snapshot-of.ts";
import { mayGoAhead } from "./may-go-ahead.ts";
import { refuse } from "../../../engine/rules-error.ts";
import { whyNotMemorise } from "../rules/spellbook.ts";
import { readDomain } from "./domains.ts";
import { editList } from "../../../foundry/sheets/shown-values.ts";
import { countSpells } from "./spellbook-view.ts";

type Owner = Actor.Implementation;

export function toggleDomain(actor: Owner, id: string): Promise<unknown> {
  const { domains = [] } = snapshotOf(actor).system;
  return editList<string>(actor, "system.domains", (stored) =>
    domains.includes(id) ? stored.filter((own) => own !== id) : [...stored, id],
  );
}

export async function addDomain(actor: Owner, text: string): Promise<void> {
  const { domains = [] } = snapshotOf(actor).system;
  const id = readDomain(text, actor);
  if (id && !domains.includes(id)) await toggleDomain(actor, id);
}

/** Whether one more spell may be ticked as read, or as memorised. */
export function mayTick(actor: Owner, tick: "read" | "memorised"): Promise<boolean> {
  const snapshot = snapshotOf(actor);
  return mayGoAhead(whyNotMemorise(snapshot, countSpells(snapshot, tick) + 1));
}

/** Copies a spell into a book. What its last holder had learnt of it does not come with it. */
export function copySpell(actor: Owner, spell: Item.Implementation): Promise<unknown> {
  if (actor.items.some(({ type, name }) => type === "spell" && name === spell.name)) {
    refuse("spellbook.written", { spell: spell.name });
  }
  const data = spell.toObject();
  Object.assign(data.system, { mastered: false, memorised: false, forgotten: false, read: false, receipts: [] });
  return actor.createEmbeddedDocuments("Item", [data]);
}
