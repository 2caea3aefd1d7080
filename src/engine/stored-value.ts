/** A value that an Active Effect alters. The rules read what the effect makes of it, and change what is stored. */
export interface StoredValue<T = unknown> {
  value: T;
  /** What would be shown if this were stored. */
  reads(stored: T): T;
}

/** The highest whole number of a range that passes a test, where all below it pass too. If none does, the lowest. */
export function highest(low: number, high: number, passes: (value: number) => boolean): number {
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (passes(middle)) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** Where a stored count can go down to. It goes below 0 only to use up what an effect adds to it. */
export function lowered({ value, reads }: StoredValue<number>, to: number): number {
  const zero = Math.min(0, value);
  if (to >= zero) return to;
  const shown = reads(to);
  return highest(to, zero, (stored) => reads(stored) <= shown);
}

/**
 * Where a stored count goes from and to, with a change that keeps what is shown between 0 and `max`. A change that is
 * `undoing` another is held only to the limits of what is stored, so that it restores exactly.
 */
export function shifted(stored: StoredValue<number>, by: number, max: number, undoing: boolean): [number, number] {
  const { value, reads } = stored;
  if (by < 0) {
    const spent = !undoing && reads(value + by) <= 0;
    return [value, spent ? highest(value + by, value, (each) => reads(each) <= 0) : lowered(stored, value + by)];
  }
  // What was used of an effect that has since ended is not owed.
  const from = !undoing && value < 0 && reads(value) <= 0 ? highest(value, 0, (each) => reads(each) <= 0) : value;
  const to = Math.min(from + by, Math.max(max, from));
  return [from, undoing || reads(to) <= max ? to : highest(from, to, (each) => reads(each) <= max)];
}
