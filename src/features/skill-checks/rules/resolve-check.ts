import { distributionOf } from "../../../engine/distribution.ts";
import { parseFormula } from "../../../engine/formula.ts";
import { checkFaces } from "../../../engine/resolve-move.ts";
import { expected, wholeNumber } from "../../../engine/rules-error.ts";

export const CHECK_DICE = parseFormula("2d6");
export const USUAL_DIFFICULTY = 8;
export const UNTRAINED = 2;
export const CRITICAL_MARGIN = 5;
export const OUTCOMES = ["failure", "success", "critical"] as const;
export type CheckOutcome = (typeof OUTCOMES)[number];

export interface CheckInput {
  /** `null` for an untrained check, which adds nothing and raises the difficulty by 2. */
  level: number | null;
  /** Talents, help and anything else. */
  bonus?: number | undefined;
  /** 8 unless given. */
  difficulty?: number | undefined;
  /** The opponent's level, which adds to the difficulty. */
  opposingLevel?: number | undefined;
  will?: number | undefined;
  /** Snake eyes can succeed, and then brings no complication. */
  totalDecides?: boolean | undefined;
}

export interface CheckResult {
  total: number;
  difficulty: number;
  margin: number;
  outcome: CheckOutcome;
  /** The complication and the experience box apply. */
  snakeEyes: boolean;
}

function count(argument: string, value: unknown): number {
  const number = wholeNumber(argument, value);
  return number < 0 ? expected(argument, "0 or more", value) : number;
}

function readCheck(input: CheckInput, thrown: number): CheckResult {
  if (typeof input !== "object" || !input) expected("input", "an object with a level", input);
  const { level, bonus = 0, difficulty: base = USUAL_DIFFICULTY, opposingLevel = 0, will = 0 } = input;
  const total =
    thrown + (level === null ? 0 : count("level", level)) + wholeNumber("bonus", bonus) + count("will", will);
  const difficulty =
    wholeNumber("difficulty", base) + count("opposingLevel", opposingLevel) + (level === null ? UNTRAINED : 0);
  const margin = total - difficulty;
  const snakeEyes = thrown === 2 && !will && (margin < 0 || !input.totalDecides);
  const outcome = snakeEyes || margin < 0 ? "failure" : margin < CRITICAL_MARGIN ? "success" : "critical";
  return { total, difficulty, margin, outcome, snakeEyes };
}

/**
 * Reads a throw of 2d6 for a skill check.
 * @example resolveCheck({ faces: [3, 4], level: 2 })
 * // { total: 9, difficulty: 8, margin: 1, outcome: "success", snakeEyes: false }
 */
export function resolveCheck(input: CheckInput & { faces: number[] }): CheckResult {
  const [first = 0, second = 0] = checkFaces(CHECK_DICE, input?.faces);
  return readCheck(input, first + second);
}

/**
 * The exact chance of each outcome, found by counting.
 * @example checkOdds({ level: 0 }) // { failure: 21 / 36, success: 15 / 36, critical: 0 }
 */
export function checkOdds(input: CheckInput): Record<CheckOutcome, number> {
  const ways = { failure: 0, success: 0, critical: 0 };
  for (const [thrown, times] of distributionOf(CHECK_DICE)) ways[readCheck(input, thrown).outcome] += times;
  const all = ways.failure + ways.success + ways.critical;
  return { failure: ways.failure / all, success: ways.success / all, critical: ways.critical / all };
}

/** The further Will that each better outcome would cost. Escaping snake eyes costs at least 1. */
export function willCosts({ margin, outcome }: CheckResult): [outcome: CheckOutcome, cost: number][] {
  const critical = Math.max(1, CRITICAL_MARGIN - margin);
  const success = Math.max(1, -margin);
  if (outcome === "critical") return [];
  const costs: [CheckOutcome, number][] = [["critical", critical]];
  return outcome === "failure" && success < critical ? [["success", success], ...costs] : costs;
}
