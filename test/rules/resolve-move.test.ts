import { describe, expect, test } from "vitest";
import { moveOdds, resolveMove, type Mode } from "../../src/rules.ts";

type Offered = [picks: number, options: string[]];
const NONE: Offered = [0, []];
const QUESTIONS = ["happened", "next", "danger", "useful", "power", "disguised"];
const MOVES: Record<string, Record<string, Offered>> = {
  melee: { success: [1, ["avoid", "press"]] },
  volley: { partial: [1, ["danger", "hardShot", "severalShots"]] },
  defend: {},
  defyDanger: {},
  persuade: {},
  examine: { success: [3, QUESTIONS], partial: [1, QUESTIONS] },
  recall: {},
  aid: { success: [1, ["more", "advantage"]], partial: [1, ["more", "advantage"]] },
};
const MODES: Mode[] = ["normal", "advantage", "disadvantage"];
const MODIFIERS = [-12, -4, -3, -2, -1, 0, 1, 2, 3, 4, 5, 12];
const D6 = [1, 2, 3, 4, 5, 6];
const PAIRS = D6.flatMap((a) => D6.map((b) => [a, b]));
const TRIPLES = PAIRS.flatMap((pair) => D6.map((c) => [...pair, c]));

function everyThrow(mode: Mode, modifier: number) {
  return (mode === "normal" ? PAIRS : TRIPLES).map((faces) => {
    const kept = mode === "advantage" ? faces.toSorted().slice(1) : faces.toSorted().slice(0, 2);
    const total = kept.reduce((sum, face) => sum + face, modifier);
    return { faces, kept, total, band: total >= 10 ? "success" : total >= 7 ? "partial" : "miss" };
  });
}

describe.each(Object.entries(MOVES))("%s", (name, offered) => {
  const move = `dungeon.${name}`;

  test.each(MODES)("every %s throw gives its total, band and picks", (mode) => {
    for (const modifier of MODIFIERS) {
      const throws = everyThrow(mode, modifier);
      const results = throws.map(({ faces }) => resolveMove({ move, mode, modifier, faces }));
      expect(results.map((result) => ({ ...result, kept: result.kept.toSorted() }))).toEqual(
        throws.map(({ kept, total, band }) => {
          const [picks, options] = offered[band] ?? NONE;
          return { kept, total, band, picks, options };
        }),
      );
    }
  });

  test.each(MODES)("the %s odds are those of counting every throw", (mode) => {
    for (const modifier of MODIFIERS) {
      const throws = everyThrow(mode, modifier);
      const share = (id: string) => throws.filter(({ band }) => band === id).length / throws.length;
      expect(moveOdds({ move, mode, modifier })).toEqual({
        miss: share("miss"),
        partial: share("partial"),
        success: share("success"),
      });
    }
  });
});

test.each([
  ["normal", 15, 15, 6, 36],
  ["advantage", 42, 97, 77, 216],
  ["disadvantage", 147, 58, 11, 216],
] as const)("at +0 the %s odds are %i, %i and %i of %i", (mode, miss, partial, success, all) => {
  expect(moveOdds({ move: "dungeon.melee", mode })).toEqual({
    miss: miss / all,
    partial: partial / all,
    success: success / all,
  });
});

test.each<[string, unknown]>([
  ["move", "dungeon.dance"],
  ["move", "constructor"],
  ["move", null],
  ["move", "dungeon.camp"],
  ["modifier", 1.5],
  ["modifier", NaN],
  ["modifier", "2"],
  ["mode", "lucky"],
  ["attribute", "luck"],
  ["dice", "1d20"],
  ["secondEffort", "yes"],
])("a bad %s, %s, is refused by name", (argument, value) => {
  const input = { move: "dungeon.melee", faces: [3, 4], [argument]: value };
  const error = expect.objectContaining({ name: "RulesError", message: expect.stringMatching(`^${argument}:`) });
  expect(() => resolveMove(input)).toThrow(error);
  expect(() => moveOdds(input)).toThrow(error);
});

test.each([[[]], [[3]], [[1, 2, 3]], [[0, 3]], [[7, 3]], [[2.5, 3]], [["3", 4]], [undefined]])(
  "2d6 cannot show %j",
  (faces) => {
    expect(() => resolveMove({ move: "dungeon.melee", faces: faces as number[] })).toThrow(/^faces:/);
  },
);

test("advantage needs its third die", () => {
  expect(() => resolveMove({ move: "dungeon.melee", mode: "advantage", faces: [3, 4] })).toThrow(/^faces:/);
});
