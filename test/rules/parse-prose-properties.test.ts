import fc from "fast-check";
import { expect } from "vitest";
import { effectsOf } from "../../src/engine/walk-move.ts";
import { checkMove } from "../../src/rules.ts";
import { parseProse } from "../../src/homebrew/rules/prose/parse-prose.ts";
import { moveOdds } from "../../src/rules.ts";
import { inTheWild, layouts } from "./parse-prose-cases.ts";
import { propertyTest } from "./property-test.ts";

const runs = (share: number) => ({ seed: 6, numRuns: 600 * share });

const FRAGMENTS = [
  ...[
    "\n",
    "\n\n",
    "\n---\n",
    "\n# ",
    "\n- ",
    "\n1. ",
    " • ",
    "**",
    "_",
    ". ",
    ", ",
    ": ",
    "; ",
    "? ",
    " - ",
    "(",
    ")",
  ],
  ...["<p>", "</p>", "<li>", "<ul>", "</ul>", "<b>", "<br>", "&amp;", "\n| ", " | ", "\n> "],
  ...[
    "When you ",
    "Cuando ",
    "Cando ",
    "açtığında ",
    "roll+STR",
    "roll+",
    "roll-",
    "tira+nada",
    "Zar+Güç",
    "roll 1d20",
  ],
  ...[
    "On a 10+, ",
    "7–9 ",
    "6- ",
    "12+: ",
    "on a hit ",
    "On a miss, ",
    "(16 o más) ",
    "(entre 11 y 15)",
    "4-5: ",
    "0+: ",
  ],
  ...[
    "On a critical, ",
    "choose 2",
    "choose one: ",
    "the GM picks 1",
    "elige dos",
    "birini seç",
    "hold 3",
    " or ",
    " and ",
  ],
  ...["Either way, ", "Spend ", "+Cool", "by force, +DEX"],
];

/** Text made of the parts of moves in any order, among words that each appear once. */
const soups = fc
  .array(fc.oneof(fc.constantFrom(...FRAGMENTS), fc.constantFrom(0, 1)), { maxLength: 50, size: "max" })
  .map((parts) => {
    const wordAt = (index: number): string => `q${String.fromCharCode(97 + (index % 26), 97 + index / 26)}z`;
    const words = parts.flatMap((part, index) => (typeof part === "string" ? [] : [wordAt(index)]));
    const text = parts.map((part, index) =>
      typeof part === "string" ? part : ` ${part ? "Q" : "q"}${wordAt(index).slice(1)} `,
    );
    return { text: text.join(""), words };
  });

const texts = [...layouts, ...inTheWild].map(([, text]) => text);
const damaged = fc
  .tuple(fc.constantFrom(...texts), fc.nat(300), fc.nat(20), fc.string({ unit: "binary", maxLength: 6 }))
  .map(([text, at, cut, noise]) => text.slice(0, at) + noise + text.slice(at + cut));

propertyTest("no word is dropped", (share) => {
  fc.assert(
    fc.property(soups, ({ text, words }) => {
      const kept = JSON.stringify(parseProse(text).moves.map((move) => move.text)).toLowerCase();
      expect(words.filter((word) => !kept.includes(word))).toEqual([]);
    }),
    runs(share),
  );
});

propertyTest("any text gives valid moves, with no effects and with odds", (share) => {
  fc.assert(
    fc.property(
      fc.oneof(
        soups.map(({ text }) => text),
        damaged,
        fc.string({ unit: "binary" }),
      ),
      (text) => {
        const { moves } = parseProse(text);
        expect(new Set(moves.map(({ id }) => id)).size).toBe(moves.length);
        for (const move of moves) {
          expect(checkMove(move)).toEqual(move);
          expect(effectsOf(move)).toEqual([]);
          if (move.bands)
            expect(Object.values(moveOdds({ move })).reduce((sum = 0, each = 0) => sum + each)).toBeCloseTo(1);
        }
      },
    ),
    runs(share),
  );
});
