import { expect, test } from "vitest";
import { assign, baseValue, reverse, setCarried } from "../../src/engine/change.ts";

const blessing = { id: "blessing", source: "Blessing", bonus: 1 };
const aid = { id: "aid", source: "Aid", bonus: 1 };

test("a bonus that an effect grants is never stored, by being used or by another being gained", () => {
  const stored = { carried: { value: [], reads: (list) => [...list, blessing] } };
  const sheet = { system: { carried: [blessing] }, stored };
  expect(setCarried(sheet, blessing, false)).toEqual([]);
  const [gained] = setCarried(sheet, aid, true);
  expect([sheet.system.carried, baseValue(sheet, "carried")]).toEqual([[aid, blessing], [aid]]);
  reverse(sheet, gained);
  expect(baseValue(sheet, "carried")).toEqual([]);
});

test("undoing a change to a value that an effect overrides restores what was stored", () => {
  const sheet = { system: { travel: "mount" }, stored: { travel: { value: "foot", reads: () => "mount" } } };
  const [change] = assign(sheet, "travel", "boat");
  expect([sheet.system.travel, baseValue(sheet, "travel")]).toEqual(["mount", "boat"]);
  reverse(sheet, change);
  expect(baseValue(sheet, "travel")).toBe("foot");
});
