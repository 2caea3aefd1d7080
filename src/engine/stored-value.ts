/** A value that an Active Effect alters. The rules read the altered value, but write to the stored one. */
export interface StoredValue<T = unknown> {
  value: T;
  /** What would be shown if this were stored. */
  reads(stored: T): T;
}

/** A binary search for the highest whole number from `low` to `high` that passes a test. Gives `low` if none does. */
export function highest(low: number, high: number, passes: (value: number) => boolean): number {
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (passes(middle)) low = middle;
    else high = middle - 1;
  }
  return low;
}

/**
 * The value to store when a count is lowered to `to`. It goes below 0 only to use up what an Active Effect adds: with
 * 1 stored and an effect of +2, spending all 3 stores −2.
 */
export function lowered({ value, reads }: StoredValue<number>, to: number): number {
  const zero = Math.min(0, value);
  if (to >= zero) return to;
  const shown = reads(to);
  return highest(to, zero, (stored) => reads(stored) <= shown);
}

/**
 * The stored value before and after adding `by`, limited so that the value shown stays between 0 and `max`. When
 * `undoing`, only the stored value is limited, so that the old number comes back exactly.
 */
export function adjustStored(stored: StoredValue<number>, by: number, max: number, undoing: boolean): [number, number] {
  const { value, reads } = stored;
  if (by < 0) {
    const spent = !undoing && reads(value + by) <= 0;
    return [value, spent ? highest(value + by, value, (each) => reads(each) <= 0) : lowered(stored, value + by)];
  }
  // A negative value may be left over from an Active Effect that has ended. A gain does not have to pay that off first.
  const from = !undoing && value < 0 && reads(value) <= 0 ? highest(value, 0, (each) => reads(each) <= 0) : value;
  const to = Math.min(from + by, Math.max(max, from));
  return [from, undoing || reads(to) <= max ? to : highest(from, to, (each) => reads(each) <= max)];
}
