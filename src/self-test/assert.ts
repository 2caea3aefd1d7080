import { same } from "../engine/card/play.ts";
import type { Assert } from "./story.ts";

const MOST_CHARACTERS = 300;

function shown(value: unknown): string {
  return String(JSON.stringify(value)).slice(0, MOST_CHARACTERS);
}

function check(holds: unknown, complaint: () => string, message?: string): void {
  if (!holds) throw new Error([message?.slice(0, MOST_CHARACTERS), complaint()].filter(Boolean).join(": "));
}

/** For a run without Quench, which would bring Chai. */
export const assert: Assert = {
  isOk: (value, message) => check(value, () => `expected something, got ${shown(value)}`, message),
  deepEqual: (actual, expected, message) =>
    check(same(actual, expected), () => `expected ${shown(expected)}, got ${shown(actual)}`, message),
  include: (whole, part, message) =>
    check(whole.includes(part), () => `expected ${shown(part)} in ${shown(whole)}`, message),
  notMatch: (text, pattern, message) =>
    check(!pattern.test(text), () => `found ${shown(text.match(pattern))}`, message),
};
