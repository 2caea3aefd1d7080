import { keptPhrase } from "../engine/kept-words.ts";
import type { Phrase, Text } from "../engine/text.ts";

/** Each phrase found so far, as words and slot names in turn. Foundry reloads the page to change its language. */
const phrases = new Map<string, string[]>();
let listFormat: Intl.ListFormat | undefined;

/** A shipped phrase in the viewer's language, or nothing if there is none: a raw key is never shown. */
export function t(key: string, args: Phrase["args"] = {}): string {
  let parts = phrases.get(key);
  if (!parts) {
    const phrase = game.i18n.localize(`TIRADA.${key}`);
    if (phrase === `TIRADA.${key}`) return keptPhrase(key) ?? "";
    phrases.set(key, (parts = phrase.split(/\{(\w+)\}/)));
  }
  return parts.reduce((words, part, index) => {
    const value = index % 2 ? (args[part] ?? "") : part;
    return words + (typeof value === "number" ? String(value) : inWords(value));
  });
}

/** Any text as the viewer reads it. The result is plain text, never HTML. */
export function inWords(text: Text): string {
  if (typeof text === "string") return text;
  if ("key" in text) return t(text.key, text.args);
  if ("firstOf" in text) return text.firstOf.map(inWords).find(Boolean) ?? "";
  if ("list" in text) return listed(text.list.map(inWords));
  const { lang } = game.i18n;
  const { words } = text;
  return String(words[lang] ?? words[lang.split("-")[0] ?? ""] ?? words.en ?? Object.values(words)[0] ?? "");
}

export function listed(names: string[]): string {
  return names.length < 2 ? names.join() : (listFormat ??= game.i18n.getListFormatter()).format(names);
}

/** Compares names in the order of the viewer's language. */
export function byName(): (a: { name: string }, b: { name: string }) => number {
  const { compare } = new Intl.Collator(game.i18n.lang, { numeric: true });
  return (a, b) => compare(a.name, b.name);
}
