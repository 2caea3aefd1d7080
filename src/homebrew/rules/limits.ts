import { say } from "../../engine/text.ts";
import { fail } from "./fault.ts";

export const MAX_BYTES = 2 * 1024 * 1024;
export const MAX_MOVES = 2000;
export const MAX_DEPTH = 32;
/** The most attributes, resources, states or bands, each of which a sheet or a card must draw. */
export const MAX_LISTED = 100;
/** The most values that a move's picks unfold to. */
export const MAX_UNFOLDED = 10_000;

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function checkCount(count: number): void {
  if (count > MAX_MOVES) fail(say("homebrew.tooMany", { count, limit: MAX_MOVES }));
}

/** Refuses what a schema cannot safely walk: a value that holds itself, is too deep or too large, or names a prototype. */
export function checkTree(root: unknown): void {
  const path: (string | number)[] = [];
  const open = new Set<unknown>();
  let values = 0;
  function visit(value: unknown): void {
    if (++values > MAX_BYTES) fail(say("homebrew.tooLarge"));
    if (typeof value !== "object" || !value) return;
    if (open.has(value)) fail(say("homebrew.holdsItself"), path);
    if (path.length >= MAX_DEPTH) fail(say("homebrew.tooDeep", { limit: MAX_DEPTH }), path);
    open.add(value);
    for (const [key, child] of Array.isArray(value) ? value.entries() : Object.entries(value)) {
      path.push(key);
      if (key === "__proto__") fail(say("homebrew.reserved", { id: key }), path);
      visit(child);
      path.pop();
    }
    open.delete(value);
  }
  visit(root);
}
