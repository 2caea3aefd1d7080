import type { DiceTerm, Formula } from "./formula.ts";

export const MODES = ["normal", "advantage", "disadvantage"] as const;
export type Mode = (typeof MODES)[number];

export interface Die {
  sides: number;
  face: number;
  dropped: boolean;
}

/** Several sources of one kind count as one, and the two kinds cancel. */
export function combineModes(modes: (Mode | undefined)[]): Mode {
  const advantage = modes.includes("advantage");
  if (advantage === modes.includes("disadvantage")) return "normal";
  return advantage ? "advantage" : "disadvantage";
}

/** Advantage adds a die to the first term and drops the lowest; disadvantage drops the highest. */
export function withMode(formula: Formula, mode: Mode): Formula {
  const [first, ...rest] = formula.dice;
  if (!first || mode === "normal") return formula;
  const direction = mode === "advantage" ? 1 : -1;
  const kept = Math.abs(first.keep ?? first.count);
  // Advantage on `3d6kl2` gives `2d6`: a formula that already has the opposite mode loses its extra die.
  const opposed = first.keep !== undefined && kept < first.count && Math.sign(first.keep) !== direction;
  const main = opposed
    ? { ...first, count: first.count - 1 }
    : { ...first, count: first.count + 1, keep: kept * direction };
  return { ...formula, dice: [main, ...rest] };
}

/** The dice of one term in the order thrown, with those that do not count marked. */
export function readTerm({ sides, keep }: DiceTerm, faces: number[]): Die[] {
  const dice = faces.map((face) => ({ sides, face, dropped: false }));
  if (!keep) return dice;
  const bestFirst = dice.toSorted((a, b) => (b.face - a.face) * Math.sign(keep));
  for (const die of bestFirst.slice(Math.abs(keep))) die.dropped = true;
  return dice;
}

export function sumOf(dice: Die[]): number {
  return dice.reduce((sum, die) => sum + (die.dropped ? 0 : die.face), 0);
}

/** Reads a whole throw, whose faces come in the order of the formula's terms. */
export function readThrow(formula: Formula, faces: number[]): { dice: Die[]; total: number } {
  const dice: Die[] = [];
  let total = formula.constant;
  for (const term of formula.dice) {
    const read = readTerm(term, faces.slice(dice.length, dice.length + term.count));
    dice.push(...read);
    total += term.sign * sumOf(read);
  }
  return { dice, total };
}
