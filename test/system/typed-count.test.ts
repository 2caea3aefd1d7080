import { expect, test } from "vitest";
import { countAfter, readCount } from "../../src/foundry/sheets/typed-count.ts";

const after = (text, value = 12, max = 18) => countAfter(readCount(text, "HP"), value, max);

test.each([
  ["+2", 14],
  ["-3", 9],
  ["−3", 9],
  ["–3", 9],
  [" - 3 ", 9],
  ["+\u00a02", 14],
  ["＋２", 14],
  ["5", 5],
  ["=5", 5],
  ["= 05", 5],
  ["=+5", 5],
  ["=-5", 0],
  ["0", 0],
  ["-0", 12],
  ["", 12],
  ["  ", 12],
  ["+40", 18],
  ["40", 18],
  ["-40", 0],
])("%j typed over 12 of 18 HP leaves %i", (text, left) => {
  expect(after(text)).toBe(left);
});

test.each(["abc", "+", "=", "1.5", "1e3", "0x10", "--3", "12-3", "1 2", "1d6", "2²", "9".repeat(20)])(
  "%j is refused, and quoted in the refusal",
  (text) => {
    const reason = { key: "sheet.refusal.count", args: { label: "HP", text } };
    expect(() => after(text)).toThrow(expect.objectContaining({ reason }));
  },
);

test("health left above a lowered maximum is not pulled down by healing, and takes damage in full", () => {
  expect([after("+1", 20), after("", 20), after("-1", 20)]).toEqual([20, 20, 19]);
});
