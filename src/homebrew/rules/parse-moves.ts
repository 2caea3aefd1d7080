import type { Move } from "../../engine/move.ts";
import { inEnglish } from "../../engine/validation/english.ts";
import { readHomebrew } from "./read-homebrew.ts";

/**
 * The moves in a text, which is anything that `readHomebrew` reads, with warnings in English.
 * @example parseMoves("When you jump, roll+DEX. On a 10+, you land well. On a 7-9, you land.").moves[0].adds // ["dex"]
 */
export function parseMoves(text: string): { moves: Move[]; warnings: string[] } {
  const { ruleset, moves, warnings } = readHomebrew(text);
  return {
    moves: [...(ruleset?.moves ?? []), ...(ruleset?.actions ?? []), ...moves],
    warnings: warnings.map(inEnglish),
  };
}
