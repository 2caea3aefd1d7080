/**
 * A link's source may hold a hidden difficulty, so the page carries it scrambled, as letters. This keeps it from a
 * reader, not from the console. Stored messages hold the result, so the scheme must never change.
 */

const LETTERS = "abcdefghijklmnop";

/** Its own inverse. */
function masked(bytes: Iterable<number>, seed: number): number[] {
  let key = seed;
  return Array.from(bytes, (byte) => byte ^ (key = (key * 73 + 41) % 256));
}

/** A random first byte makes two links of the same difficulty look different. */
export function scramble(source: string): string {
  const seed = Math.floor(Math.random() * 256);
  const bytes = [seed, ...masked(new TextEncoder().encode(source), seed)];
  return bytes.map((byte) => LETTERS.charAt(byte >> 4) + LETTERS.charAt(byte % 16)).join("");
}

/** Gives nothing for a text that `scramble` cannot have made. */
export function unscramble(letters = ""): string | undefined {
  if (!/^(?:[a-p]{2})+$/.test(letters)) return undefined;
  const byteOf = (pair: string): number => LETTERS.indexOf(pair.charAt(0)) * 16 + LETTERS.indexOf(pair.charAt(1));
  const [seed = 0, ...bytes] = (letters.match(/../g) ?? []).map(byteOf);
  return new TextDecoder().decode(Uint8Array.from(masked(bytes, seed)));
}
