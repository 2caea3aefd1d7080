import type { Text } from "../text.ts";
import english from "./english.json" with { type: "json" };

const phrases: Record<string, string> = english;

/** A refusal or a warning about homebrew in English, for use outside Foundry. `npm run generate` copies the phrases. */
export function inEnglish(text: Text): string {
  if (typeof text === "string") return text;
  if ("firstOf" in text) return text.firstOf.map(inEnglish).find(Boolean) ?? "";
  if ("list" in text) return text.list.map(inEnglish).join(", ");
  if ("words" in text) return text.words.en ?? Object.values(text.words)[0] ?? "";
  return (phrases[text.key] ?? text.key).replace(/\{(\w+)\}/g, (_slot, name: string) => {
    const value = text.args?.[name] ?? "";
    return typeof value === "number" ? String(value) : inEnglish(value);
  });
}
