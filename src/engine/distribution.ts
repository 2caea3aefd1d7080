import { printFormula, type DiceTerm, type Formula } from "./formula.ts";
import { RulesError } from "./rules-error.ts";
import { say } from "./text.ts";

/** For each total, the number of throws that give it. */
export type Distribution = ReadonlyMap<number, number>;

const MAX_STEPS = 2_000_000;
const counted = new Map<string, Distribution>();

function add(counts: Map<number, number>, total: number, ways: number): void {
  counts.set(total, (counts.get(total) ?? 0) + ways);
}

/**
 * Counts one term's throws without listing them. It goes through the faces from the best to keep to the worst, and
 * chooses how many dice show each. The first `keep` dice to be given a face are the ones that count.
 */
function countTerm({ count, sides, sign, keep = count }: DiceTerm): Distribution {
  let byDiceUsed = [new Map([[0, 1]])];
  for (let step = 0; step < sides; step++) {
    const face = keep > 0 ? sides - step : step + 1;
    const next = Array.from({ length: count + 1 }, () => new Map<number, number>());
    byDiceUsed.forEach((totals, used) => {
      let choices = 1;
      next.slice(used).forEach((into, showing) => {
        const kept = Math.min(showing, Math.max(0, Math.abs(keep) - used));
        for (const [total, ways] of totals) add(into, total + sign * kept * face, ways * choices);
        choices = (choices * (count - used - showing)) / (showing + 1);
      });
    });
    byDiceUsed = next;
  }
  return byDiceUsed[count] ?? new Map();
}

function convolve(a: Distribution, b: Distribution): Distribution {
  const sums = new Map<number, number>();
  for (const [x, xWays] of a) for (const [y, yWays] of b) add(sums, x + y, xWays * yWays);
  return sums;
}

/** Refuses dice whose odds would take too long to count, without counting them. */
export function checkCountable({ dice }: Formula): void {
  const throws = dice.reduce((product, term) => product * term.sides ** term.count, 1);
  const span = dice.reduce((sum, term) => sum + term.count * term.sides, 0);
  const steps = dice.reduce((sum, term) => sum + (term.count ** 2 * term.sides * span) / 2, 0);
  if (throws > Number.MAX_SAFE_INTEGER || steps > MAX_STEPS) {
    const formula = printFormula({ dice, constant: 0 });
    throw new RulesError(`dice: ${formula} is too large to count`, say("formula.uncountable", { formula }));
  }
}

/** Counts every throw of a formula's dice, leaving its constant out. */
export function distributionOf({ dice }: Formula): Distribution {
  const formula = printFormula({ dice, constant: 0 });
  const known = counted.get(formula);
  if (known) return known;
  checkCountable({ dice, constant: 0 });
  const distribution = dice.map(countTerm).reduce(convolve, new Map([[0, 1]]));
  counted.set(formula, distribution);
  return distribution;
}

/** The exact chance of each result, where `classify` names the result of a total. */
export function chancesOf<T extends string>(
  formula: Formula,
  classify: (total: number) => T,
): Partial<Record<T, number>> {
  const ways = new Map<T, number>();
  let all = 0;
  for (const [total, count] of distributionOf(formula)) {
    const result = classify(total + formula.constant);
    ways.set(result, (ways.get(result) ?? 0) + count);
    all += count;
  }
  return Object.fromEntries([...ways].map(([result, count]) => [result, count / all])) as Partial<Record<T, number>>;
}
