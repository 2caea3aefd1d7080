import { refuse } from "../../engine/rules-error.ts";

/** What was typed for a resource or a quantity: a change, or the number that it should read. */
export type TypedCount = { by: number } | { to: number };

/** Reads `+2` and `-3` as changes, and `5` and `=5` as the new value. Nothing typed means no change. */
export function readCount(text: string, label: string): TypedCount {
  // Japanese and Chinese keyboards type wide digits and signs.
  const narrow = text.replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize("NFKC"));
  const plain = narrow.replace(/[\u2010-\u2015\u2212]/g, "-").trim();
  if (!plain) return { by: 0 };
  const [, equals, sign = "", digits] = /^(=?)\s*([+-]?)\s*(\d+)$/.exec(plain) ?? [];
  const number = Number(`${sign}${digits}`);
  if (!Number.isSafeInteger(number)) refuse("sheet.refusal.count", { label, text: text.trim() });
  return sign && !equals ? { by: number } : { to: number };
}

/** The value after an entry, from 0 to the maximum. As on a card, a change never pulls down one that is above it. */
export function countAfter(typed: TypedCount, value: number, max = Number.MAX_SAFE_INTEGER): number {
  const [wanted, most] = "to" in typed ? [typed.to, max] : [value + typed.by, Math.max(max, value)];
  return Math.max(0, Math.min(wanted, most));
}
