import { say } from "../text.ts";
import { fail } from "./fault.ts";

export const MAX_MOVES = 2000;
export const MAX_DEPTH = 32;
/** The most values in one definition. An object that is used twice counts twice. */
export const MAX_VALUES = 2 * 1024 * 1024;
/** The most attributes, resources, states or bands, each of which a sheet or a card must draw. */
export const MAX_LISTED = 100;
/** The most values that a move's picks unfold to. */
export const MAX_UNFOLDED = 10_000;
export const MAX_WHOLE = 999_999;

/** Ids become keys of plain objects, so none may be a name that every object inherits. */
const RESERVED = [...Object.getOwnPropertyNames(Object.prototype).filter((name) => !name.startsWith("_")), "prototype"];
/** Ranges rather than Unicode properties, which not every JSON Schema validator reads. */
const LETTERS = String.raw`A-Za-z0-9\u00C0-\u1FFF\u3040-\uD7FF`;
const WORD = String.raw`(?!(?:${RESERVED.sort().join("|")})(?:\.|$))[${LETTERS}][${LETTERS}_-]{0,99}`;

export const ID = new RegExp(`^${WORD}$`);
export const DOTTED_ID = new RegExp(String.raw`^${WORD}(?:\.${WORD}){0,7}$`);

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function checkCount(count: number): void {
  if (count > MAX_MOVES) fail(say("homebrew.tooMany", { count, limit: MAX_MOVES }));
}
