import { inWords } from "../../../foundry/words.ts";
import { wordsOf } from "../../../engine/plain-words.ts";
import { domainLabel } from "../rules/spellbook.ts";
import { listRulesets } from "../../../engine/registry.ts";

export function domainName(id = ""): string {
  return inWords(domainLabel(id));
}

export function knownDomains(): string[] {
  return listRulesets().flatMap(({ spells }) => spells?.domains ?? []);
}

/** What to store for a typed domain: the id of a known one, so that it reads in every language, or else the text. */
export function readDomain(text: string, own: string[] = []): string {
  const typed = (id: string): boolean => [id, domainName(id)].some((each) => wordsOf(each) === wordsOf(text));
  return (text && [...knownDomains(), ...own].find(typed)) || text;
}
