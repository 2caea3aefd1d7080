import { wordsOf } from "../../../engine/plain-words.ts";
import { findRuleset, listRulesets } from "../../../engine/registry.ts";
import { snapshotOf } from "../../../foundry/data/snapshot-of.ts";
import { inWords } from "../../../foundry/words.ts";
import { domainLabel } from "../rules/spellbook.ts";

type Holder = Actor.Implementation | null;

/** Two rule sets may give one id different names. The holder's comes first. */
export function domainName(id = "", holder: Holder = null): string {
  return inWords(domainLabel(id, holder ? snapshotOf(holder).system.ruleset : undefined));
}

/** The holder's own domains, then their rule set's, then those of any other. */
export function knownDomains(holder: Holder): string[] {
  const { domains = [], ruleset } = holder ? snapshotOf(holder).system : {};
  const declared = [findRuleset(ruleset), ...listRulesets()].flatMap((each) => each?.spells?.domains ?? []);
  return [...new Set([...domains, ...declared])];
}

/** What to store for a typed domain: the id of a known one, so that it reads in every language, or else the text. */
export function readDomain(text: string, holder: Holder): string {
  const isTyped = (id: string): boolean => [id, domainName(id, holder)].some((each) => wordsOf(each) === wordsOf(text));
  return (text && knownDomains(holder).find(isTyped)) || text;
}
