const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

/** A 16-character document id that is always the same for the same seed, so that a write that is retried creates nothing twice. */
export function derivedId(seed: string): string {
  let id = "";
  for (let place = 0; place < 16; place++) {
    let hash = Math.imul(place + 1, 0x9e3779b1);
    for (const letter of seed) {
      hash = Math.imul(hash ^ (letter.codePointAt(0) ?? 0), 0x85ebca6b);
      hash ^= hash >>> 13;
    }
    id += LETTERS[(Math.imul(hash, 0xc2b2ae35) >>> 8) % LETTERS.length];
  }
  return id;
}
