import { expect, test } from "vitest";
import { checkOdds, resolveCheck } from "../../../src/rules.ts";

const faces = [1, 2, 3, 4, 5, 6];
const throws = faces.flatMap((first) => faces.map((second) => [first, second]));

/** The rule as the table would say it, one step at a time. */
function byHand([first, second], { level, opposingLevel = 0, will = 0, totalDecides = false }) {
  let total = first + second + will;
  let difficulty = 8 + opposingLevel;
  if (level === null) difficulty += 2;
  else total += level;
  let outcome = "failure";
  if (total >= difficulty) outcome = "success";
  if (total >= difficulty + 5) outcome = "critical";
  const doubleOne = first === 1 && second === 1 && will === 0;
  if (doubleOne && !totalDecides) outcome = "failure";
  return { total, difficulty, margin: total - difficulty, outcome, snakeEyes: doubleOne && outcome === "failure" };
}

const inputs = [null, 0, 1, 2, 3, 4, 6, 11].flatMap((level) =>
  [undefined, 0, 2, 4].flatMap((opposingLevel) =>
    [0, 1, 2, 5, 12].flatMap((will) =>
      [false, true].map((totalDecides) => ({ level, opposingLevel, will, totalDecides })),
    ),
  ),
);

test("all 36 throws read as the rule says, for each training, opposition and Will", () => {
  for (const input of inputs) {
    const read = throws.map((thrown) => resolveCheck({ ...input, faces: thrown }));
    expect(read, JSON.stringify(input)).toEqual(throws.map((thrown) => byHand(thrown, input)));
  }
});

test("the odds are the share of the 36 throws", () => {
  for (const input of inputs) {
    const share = (outcome) => throws.filter((thrown) => byHand(thrown, input).outcome === outcome).length / 36;
    expect(checkOdds(input)).toEqual({
      failure: share("failure"),
      success: share("success"),
      critical: share("critical"),
    });
  }
});

test.each([
  [{ faces: [3, 4], level: 1 }, 8, 8, "success", false],
  [{ faces: [3, 4], level: 0 }, 7, 8, "failure", false],
  [{ faces: [4, 5], level: null }, 9, 10, "failure", false],
  [{ faces: [5, 5], level: 2, bonus: 1 }, 13, 8, "critical", false],
  [{ faces: [6, 6], level: 0 }, 12, 8, "success", false],
  [{ faces: [4, 4], level: null, opposingLevel: 2, difficulty: 6 }, 8, 10, "failure", false],
  [{ faces: [1, 1], level: 4, bonus: 4 }, 10, 8, "failure", true],
  [{ faces: [1, 1], level: 0, will: 1 }, 3, 8, "failure", false],
])("%j", (input, total, difficulty, outcome, snakeEyes) => {
  expect(resolveCheck(input)).toEqual({ total, difficulty, margin: total - difficulty, outcome, snakeEyes });
});

test.each([
  ["faces", { faces: [7, 1], level: 0 }],
  ["faces", { faces: [1], level: 0 }],
  ["faces", undefined],
  ["level", { faces: [1, 2] }],
  ["level", { faces: [1, 2], level: -1 }],
  ["difficulty", { faces: [1, 2], level: 0, difficulty: 8.5 }],
  ["will", { faces: [1, 2], level: 0, will: -1 }],
  ["bonus", { faces: [1, 2], level: 0, bonus: "2" }],
  ["opposingLevel", { faces: [1, 2], level: 0, opposingLevel: NaN }],
])("a bad %s is named: %j", (argument, input) => {
  expect(() => resolveCheck(input)).toThrow(
    expect.objectContaining({ name: "RulesError", message: expect.stringContaining(argument) }),
  );
});
