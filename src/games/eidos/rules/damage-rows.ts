import { refuse } from "../../../engine/rules-error.ts";

export const DIE = [1, 2, 3, 4, 5, 6] as const;
export const HARMS = ["unhurt", "shock", "light", "serious", "mortal", "death"] as const;
export type Harm = (typeof HARMS)[number];

/** A `null` end is open: "or less", "or more". */
export interface DamageRow {
  min: number | null;
  max: number | null;
  result: Harm;
}

/** The totals that an accident can give. */
export const TOTALS = { lowest: -1, highest: 8 } as const;

/** The game prints its rows on a sheet that we lack, so these are the house's own. */
export const HOUSE_ROWS: readonly DamageRow[] = [
  { min: null, max: 1, result: "unhurt" },
  { min: 2, max: 3, result: "shock" },
  { min: 4, max: 5, result: "light" },
  { min: 6, max: 7, result: "serious" },
  { min: 8, max: 8, result: "mortal" },
  { min: 9, max: null, result: "death" },
];

const LIMIT = 99;

/** The rows in order with both outer ends open, or the reason why some total has no row or has two. */
export function checkRows(rows: readonly DamageRow[]): DamageRow[] {
  rows.forEach(({ min, max, result }, index) => {
    const row = index + 1;
    const sound = [min, max].every((end) => end === null || (Number.isInteger(end) && Math.abs(end) <= LIMIT));
    if (!sound) refuse("rows.notWhole", { row, limit: LIMIT });
    if (!HARMS.includes(result)) refuse("rows.noResult", { row });
    if ((min ?? -Infinity) > (max ?? Infinity)) refuse("rows.backwards", { row });
  });
  const sorted = rows.toSorted((a, b) => (a.min ?? -LIMIT - 1) - (b.min ?? -LIMIT - 1));
  let next: number = Math.min(TOTALS.lowest, sorted[0]?.min ?? -Infinity);
  for (const { min, max } of sorted) {
    const from = min ?? -Infinity;
    if (from > next) refuse("rows.gap", { total: next });
    if (from < next) refuse("rows.overlap", { total: min ?? Math.min(next - 1, max ?? TOTALS.lowest) });
    next = (max ?? Infinity) + 1;
  }
  if (next <= TOTALS.highest) refuse("rows.gap", { total: Math.max(next, sorted.length ? next : TOTALS.lowest) });
  const last = sorted.length - 1;
  return sorted.map(({ min, max, result }, at) => ({ min: at ? min : null, max: at < last ? max : null, result }));
}

/** The row for a total, from rows that `checkRows` has passed. */
export function rowAt(rows: readonly DamageRow[], total: number): DamageRow {
  return rows.find(({ max }) => total <= (max ?? Infinity)) ?? refuse("rows.gap", { total });
}

/** The chance of each result that a modifier can give. */
export function harmOdds(rows: readonly DamageRow[], modifier: number): Partial<Record<Harm, number>> {
  const results = DIE.map((face) => rowAt(rows, face + modifier).result);
  return Object.fromEntries(
    results.map((result) => [result, results.filter((each) => each === result).length / DIE.length]),
  );
}

/** A row's totals as a table prints them: `≤ 1`, `2–3`, `8`, `9+`. */
export function rangeOf({ min, max }: DamageRow): string {
  const [from, to] = [min, max].map((end) => String(end).replace("-", "−"));
  if (min === null) return max === null ? "" : `≤ ${to}`;
  return max === null ? `${from}+` : min === max ? `${from}` : `${from}–${to}`;
}
