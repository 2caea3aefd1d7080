import { wordsOf } from "../../bonds/rules/bonds.ts";
import { parseFormula, printFormula } from "../../../engine/formula.ts";
import { domainLabel } from "../../../engine/labels.ts";
import { findRuleset } from "../../../engine/registry.ts";
import { refuse } from "../../../engine/rules-error.ts";
import { ASPECTS, type Aspect, type ActorSnapshot, type ItemSnapshot } from "../../../engine/actor-snapshot.ts";
import { say, type Text } from "../../../engine/text.ts";

export function spellsOf(snapshot: ActorSnapshot): ItemSnapshot[] {
  return snapshot.items.filter(({ type }) => type === "spell");
}

export function spellLimit({ system }: ActorSnapshot): number {
  const attribute = findRuleset(system.ruleset)?.spells?.limit ?? "";
  return system.spellLimit ?? Math.max(0, system.attributes[attribute] ?? 0);
}

/** Why a spell cannot be written in a character's book, if it cannot. Anyone may write one of no domain. */
export function whyNotWrite(snapshot: ActorSnapshot, domain: string): Text | undefined {
  if (!domain || snapshot.system.domains?.some((own) => wordsOf(own) === wordsOf(domain))) return undefined;
  return say("objection.domain", { name: snapshot.name, domain: domainLabel(domain) });
}

/** Why a character cannot memorise this many spells, if they cannot. */
export function whyNotMemorise(snapshot: ActorSnapshot, count: number): Text | undefined {
  const limit = spellLimit(snapshot);
  return count > limit ? say("objection.limit", { name: snapshot.name, limit, count }) : undefined;
}

/** The spell with this id or, with none given, the first that is memorised. */
export function chooseSpell(snapshot: ActorSnapshot, id: string | undefined): ItemSnapshot {
  const spells = spellsOf(snapshot);
  const spell = id
    ? spells.find((each) => each.id === id)
    : (spells.find(({ system }) => system.memorised) ?? spells[0]);
  return spell ?? refuse("refusal.noSpell", { name: snapshot.name });
}

export function greaterText({ system, shippedId }: ItemSnapshot, aspect: Aspect): Text | undefined {
  return system.greater?.[aspect] || (shippedId && aspect !== "damage" ? { key: `${shippedId}.${aspect}` } : undefined);
}

/** What a card keeps of a spell's greater effects. For a spell that does damage, greater damage is a formula. */
export function greaterEffects(
  snapshot: ActorSnapshot,
  spell: ItemSnapshot,
): { greater: Partial<Record<Aspect, Text>>; extra?: string } {
  const { damage, greater } = spell.system;
  const extra = damage && greater?.damage && printFormula(parseFormula(greater.damage, snapshot.system.attributes));
  const texts = ASPECTS.flatMap((aspect) => {
    const text = aspect === "damage" && extra ? undefined : greaterText(spell, aspect);
    return text ? [[aspect, text] as const] : [];
  });
  return { greater: Object.fromEntries(texts), ...(extra && { extra }) };
}
