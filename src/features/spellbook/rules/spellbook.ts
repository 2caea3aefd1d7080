import { wordsOf } from "../../bonds/rules/bonds.ts";
import { parseFormula, printFormula } from "../../../engine/formula.ts";
import { domainLabel } from "../../../engine/labels.ts";
import { findRuleset } from "../../../engine/registry.ts";
import { refuse } from "../../../engine/rules-error.ts";
import { ASPECTS, type Aspect, type Sheet, type SheetItem } from "../../../engine/actor-snapshot.ts";
import { say, type Text } from "../../../engine/text.ts";

export function spellsOf(sheet: Sheet): SheetItem[] {
  return sheet.items.filter(({ type }) => type === "spell");
}

export function spellLimit({ system }: Sheet): number {
  const attribute = findRuleset(system.ruleset)?.spells?.limit ?? "";
  return system.spellLimit ?? Math.max(0, system.attributes[attribute] ?? 0);
}

/** Why a spell cannot be written in a character's book, if it cannot. Anyone may write one of no domain. */
export function whyNotWrite(sheet: Sheet, domain: string): Text | undefined {
  if (!domain || sheet.system.domains?.some((own) => wordsOf(own) === wordsOf(domain))) return undefined;
  return say("objection.domain", { name: sheet.name, domain: domainLabel(domain) });
}

/** Why a character cannot memorise this many spells, if they cannot. */
export function whyNotMemorise(sheet: Sheet, count: number): Text | undefined {
  const limit = spellLimit(sheet);
  return count > limit ? say("objection.limit", { name: sheet.name, limit, count }) : undefined;
}

/** The spell with this id or, with none given, the first that is memorised. */
export function chooseSpell(sheet: Sheet, id: string | undefined): SheetItem {
  const spells = spellsOf(sheet);
  const spell = id
    ? spells.find((each) => each.id === id)
    : (spells.find(({ system }) => system.memorised) ?? spells[0]);
  return spell ?? refuse("refusal.noSpell", { name: sheet.name });
}

export function greaterText({ system, shippedId }: SheetItem, aspect: Aspect): Text | undefined {
  return system.greater?.[aspect] || (shippedId && aspect !== "damage" ? { key: `${shippedId}.${aspect}` } : undefined);
}

/** What a card keeps of a spell's greater effects. For a spell that does damage, greater damage is a formula. */
export function greaterEffects(
  sheet: Sheet,
  spell: SheetItem,
): { greater: Partial<Record<Aspect, Text>>; extra?: string } {
  const { damage, greater } = spell.system;
  const extra = damage && greater?.damage && printFormula(parseFormula(greater.damage, sheet.system.attributes));
  const texts = ASPECTS.flatMap((aspect) => {
    const text = aspect === "damage" && extra ? undefined : greaterText(spell, aspect);
    return text ? [[aspect, text] as const] : [];
  });
  return { greater: Object.fromEntries(texts), ...(extra && { extra }) };
}
