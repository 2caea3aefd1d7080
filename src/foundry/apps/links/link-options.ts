import { refuse } from "../../../engine/rules-error.ts";

interface Allowed {
  /** Options that are written `name=value`. */
  valued: string[];
  /** Options that stand alone. */
  flags?: string[];
  /** The option that a bare number is the value of. */
  number?: string;
}

/** Reads the words that follow a link's subject, and refuses any that is unknown or repeated. */
export function linkOptions(words: string[], { valued, flags = [], number }: Allowed): Map<string, string> {
  const options = new Map<string, string>();
  for (const word of words) {
    const full = number && /^[-+\d]/.test(word) ? `${number}=${word}` : word;
    const [, typed = "", value] = /^([^=]*)(?:=(.*))?$/.exec(full) ?? [];
    const name = typed.toLowerCase();
    if (!(value === undefined ? flags : valued).includes(name)) {
      refuse("enricher.badOption", { word, options: [...valued.map((each) => `${each}=…`), ...flags].join(", ") });
    }
    if (options.has(name)) refuse("enricher.twice", { option: name });
    options.set(name, value ?? "");
  }
  return options;
}
