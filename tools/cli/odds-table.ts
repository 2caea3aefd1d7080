import type { Mode } from "../../src/engine/dice.ts";
import { bandLabel } from "../../src/engine/labels.ts";
import { scaleOf } from "../../src/engine/move-scale.ts";
import type { Move } from "../../src/engine/move.ts";
import { oddsOfThrow } from "../../src/engine/resolve-move.ts";
import type { Ruleset } from "../../src/engine/ruleset.ts";
import { rangeOf } from "../../src/engine/scale.ts";
import { textOf } from "../../src/engine/text.ts";
import { choice } from "./arguments.ts";
import { signed, type InWords } from "./words.ts";

export interface OddsChoices {
  mode: Mode;
  dice?: string | undefined;
  /** If left out, every value that the rule set's attributes can have. */
  modifiers?: number[] | undefined;
}

export function range(from: number, to: number): number[] {
  return Array.from({ length: to - from + 1 }, (_, index) => from + index);
}

/** Rounding never makes a chance look impossible or certain. */
function percent(chance: number): string {
  if (chance > 0 && chance < 0.0005) return "<0.1%";
  if (chance >= 0.9995 && chance < 1 - 1e-12) return ">99.9%";
  return `${(chance * 100).toFixed(1)}%`;
}

function columns(rows: string[][]): string[] {
  const width = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const widths = (rows[0] ?? []).map((_, column) => width(column));
  return rows.map((row) => row.map((cell, column) => cell.padStart(widths[column] ?? 0)).join("   "));
}

export function oddsTable(
  move: Move,
  ruleset: Ruleset | undefined,
  { mode, dice, modifiers }: OddsChoices,
  inWords: InWords,
): string {
  const name = `${inWords(textOf(move, "name"))} (${move.id})`;
  if (!move.bands) throw new Error(`${name} is not rolled, so it has no odds.`);
  if (move.bare && (mode !== "normal" || modifiers?.some(Boolean))) {
    throw new Error(`${name} takes no modifier, advantage or disadvantage.`);
  }
  const scales = move.scale || !ruleset?.scales.length ? [scaleOf(move, ruleset)] : ruleset.scales;
  const allowed = scales.map((each) => each.dice);
  const scale = scaleOf(move, ruleset, dice && choice(`--dice for ${move.id}`, dice, allowed));
  const bonus = move.bare ? 0 : (move.bonus ?? 0);
  const [lowest, highest] = move.bare ? [0, 0] : (ruleset?.attributeRange ?? [-3, 3]);
  const rows = (modifiers ?? range(lowest, Math.min(highest, lowest + 100))).map((modifier) => {
    const odds = oddsOfThrow({ scale, mode, modifier: modifier + bonus });
    return [signed(modifier), ...scale.bands.map(({ id }) => percent(odds[id] ?? 0))];
  });
  const heads = scale.bands.map(({ id }) => `${inWords(bandLabel(ruleset?.id, id))} ${rangeOf(scale, id)}`.trim());
  const thrown = `${scale.dice}${bonus ? signed(bonus) : ""}${mode === "normal" ? "" : ` with ${mode}`}`;
  return [`${name}: ${thrown}`, "", ...columns([["Modifier", ...heads], ...rows])].join("\n");
}
