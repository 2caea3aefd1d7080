// A rule set's words go when it is removed, or its module is turned off. So a card keeps a copy of those that it uses,
// in its roller's language. They are shown only where the rule set's own are missing.
import type { Start } from "./card/card.ts";
import { findRuleset } from "./registry.ts";

declare module "./card/card.ts" {
  interface Start {
    /** A slot is a text key less the rule set's id, such as `dive.name`. Foundry would split it if it were an object's key. */
    words?: [slot: string, text: string][];
  }
}

const byRuleset = new Map<string, Map<string, string>>();

export function learnWords({ ruleset, words }: Start): void {
  if (!ruleset || !Array.isArray(words)) return;
  const known = byRuleset.get(ruleset) ?? new Map<string, string>();
  for (const pair of words) if (Array.isArray(pair)) known.set(pair[0], String(pair[1]));
  byRuleset.set(ruleset, known);
}

/** What cards have kept for a slot of a rule set that is off or, with none given, of any that is. */
export function keptWords(slot: string, ruleset?: string): string | undefined {
  const off = [...byRuleset].filter(([id]) => !findRuleset(id) && id === (ruleset ?? id));
  return off.map(([, known]) => known.get(slot)).find(Boolean);
}

/** The same, for a whole text key. */
export function keptPhrase(key: string): string | undefined {
  const [ruleset, ...slot] = key.split(".");
  return keptWords(slot.join("."), ruleset);
}
