/** The four shipped bands. A module's rule set may name others. */
export type Band = "miss" | "partial" | "success" | "critical" | (string & Record<never, never>);

export interface BandLimit {
  id: Band;
  /** The lowest total in this band. The first band has none. */
  from?: number;
  /** Only the moves that list this band have it. */
  rare?: boolean;
}

/** Dice, and the bands that their totals fall in, lowest first. */
export interface Scale {
  dice: string;
  bands: BandLimit[];
}

export function bandOf({ bands }: Pick<Scale, "bands">, total: number): Band {
  return (bands.findLast((band) => total >= (band.from ?? -Infinity)) ?? bands[0])?.id ?? "miss";
}

/** The totals of a band as players write them: `6−`, `7–9`, `10+`. */
export function rangeOf({ bands }: Scale, band: Band): string {
  const index = bands.findIndex(({ id }) => id === band);
  const from = index > 0 ? bands[index]?.from : undefined;
  const next = bands[index + 1]?.from;
  if (next === undefined) return from === undefined ? "" : `${from}+`;
  if (from === undefined) return `${next - 1}−`;
  return from === next - 1 ? `${from}` : `${from}–${next - 1}`;
}
