import { test } from "vitest";

/**
 * Declares a test of generated cases twice: `npm test` tries the first quarter of them, and a release tries them all.
 * The body multiplies its number of runs by `share`.
 */
export function propertyTest(name: string, body: (share: number) => void): void {
  test(name, () => body(1 / 4));
  test(`${name} (long run)`, { tags: "release" }, () => body(1));
}
