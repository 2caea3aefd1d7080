import { readFileSync } from "node:fs";
import path from "node:path";
import type { Text } from "../../src/engine/text.ts";
import manifest from "../../system.json" with { type: "json" };
import { installed } from "./installed.ts";

export const LANGUAGES = manifest.languages.map(({ lang }) => lang);

/** Puts a text into plain words. A key that has no text gives "". */
export type InWords = (text: Text) => string;

export function wordsIn(lang: string): InWords {
  const { TIRADA } = JSON.parse(readFileSync(path.join(installed.systemDir, "lang", `${lang}.json`), "utf8"));
  return function inWords(text): string {
    if (typeof text === "string") return text;
    if ("firstOf" in text) return text.firstOf.map(inWords).find(Boolean) ?? "";
    if ("list" in text) return new Intl.ListFormat(lang).format(text.list.map(inWords));
    if ("words" in text) return text.words[lang] ?? text.words.en ?? Object.values(text.words)[0] ?? "";
    const phrase: unknown = text.key.split(".").reduce((node, step) => node?.[step], TIRADA);
    if (typeof phrase !== "string") return "";
    return phrase.replace(/\{(\w+)\}/g, (_slot, name: string) => {
      const value = text.args?.[name] ?? "";
      return typeof value === "number" ? String(value) : inWords(value);
    });
  };
}

export function signed(value: number): string {
  return value < 0 ? `${value}` : `+${value}`;
}
