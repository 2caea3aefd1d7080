import { expect, test } from "vitest";
import { scramble, unscramble } from "../../src/foundry/apps/links/scramble.ts";

test("a link's source is stored as letters alone, and comes back whole", () => {
  const source = "check “Dalış 🌊” 12 hidden";
  expect(scramble(source)).toMatch(/^[a-p]+$/);
  expect(unscramble(scramble(source))).toBe(source);
});

test("a link that a world has stored still reads, and a damaged one does not", () => {
  expect(unscramble("jningpenpcojbljagkoeikhamibiademaefkldbnap")).toBe("check lore 12 hidden");
  expect([undefined, "", "0", "abc", "check lore"].map(unscramble)).toEqual(Array(5).fill(undefined));
});
