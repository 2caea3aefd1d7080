import { withMode } from "../../engine/dice.ts";
import { checkCountable } from "../../engine/distribution.ts";
import { parseFormula } from "../../engine/formula.ts";
import type { Scale } from "../../engine/scale.ts";
import { say } from "../../engine/text.ts";
import { choices, fail, mismatch, under, type Path } from "./fault.ts";

export function checkAmong(path: Path, id: string | undefined, known: ReadonlySet<string>): void {
  if (id !== undefined && !known.has(id)) mismatch(path, choices(known), id);
}

export function distinct(path: Path, list: readonly (string | { id: string })[] = []): Set<string> {
  const seen = new Set<string>();
  list.forEach((entry, index) => {
    const id = typeof entry === "string" ? entry : entry.id;
    if (seen.has(id)) fail(say("homebrew.twice", { id }), [...path, index]);
    seen.add(id);
  });
  return seen;
}

/** Still too long to be read, if it was, but short enough to quote in the refusal. */
function shortened(formula: string): string {
  return formula.slice(0, 201);
}

/** With no `attributes`, the formula may name any, since it is not known who will roll it. */
export function checkFormula(path: Path, formula: string | undefined, attributes?: readonly string[]): void {
  if (formula === undefined) return;
  const names = attributes ?? formula.match(/(?<=@)\w+/g) ?? [];
  under(path, () => parseFormula(shortened(formula), Object.fromEntries(names.map((name) => [name, 0]))));
}

export function checkScale(path: Path, { dice, bands }: Scale): void {
  under([...path, "dice"], () => {
    const formula = parseFormula(shortened(dice));
    if (!formula.dice.length) mismatch([], say("homebrew.kind.dice"), dice);
    for (const mode of ["normal", "advantage", "disadvantage"] as const) checkCountable(withMode(formula, mode));
  });
  distinct([...path, "bands"], bands);
  bands.forEach(({ from }, index) => {
    const at = [...path, "bands", index, "from"];
    const below = bands[index - 1]?.from;
    if (!index && from !== undefined) fail(say("homebrew.firstBand"), at);
    if (index && from === undefined) mismatch(at, say("homebrew.kind.number"), from);
    if (from !== undefined && below !== undefined && from <= below)
      fail(say("homebrew.bandOrder", { from, below }), at);
  });
}
