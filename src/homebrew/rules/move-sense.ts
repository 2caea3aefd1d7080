import type { Effect } from "../../engine/effect.ts";
import { scaleOf } from "../../engine/move-scale.ts";
import { type Move, type Outcome } from "../../engine/move.ts";
import { outcomesOf } from "../../engine/walk-move.ts";
import { type Condition } from "../../engine/effect.ts";
import { findMove, listRulesets } from "../../engine/registry.ts";
import type { Ruleset } from "../../engine/ruleset.ts";
import { say } from "../../engine/text.ts";
import { fail, type Path } from "./fault.ts";
import { MAX_DEPTH, MAX_UNFOLDED } from "./limits.ts";
import { checkAmong, checkFormula, checkScale, distinct } from "./sense.ts";

type Placed<T> = [path: Path, value: T];

function innerOf(effect: Effect): Placed<Outcome>[] {
  if ("then" in effect) return [[["then"], effect.then]];
  const after = effect.type === "move" ? (effect.after ?? {}) : {};
  return Object.entries(after).map(([band, outcome]) => [["after", band], outcome]);
}

function* placedOutcomes(move: Move): Generator<Placed<Outcome>> {
  function* within(path: Path, outcome: Outcome): Generator<Placed<Outcome>> {
    yield [path, outcome];
    for (const [index, effect] of (outcome.effects ?? []).entries()) {
      for (const [steps, inner] of innerOf(effect)) yield* within([...path, "effects", index, ...steps], inner);
    }
  }
  yield* within([], move);
  for (const part of ["bands", "options"] as const) {
    for (const [id, outcome] of Object.entries(move[part] ?? {})) yield* within([part, id], outcome);
  }
}

export function* placedEffects(move: Move): Generator<Placed<Effect>> {
  for (const [path, { effects = [] }] of placedOutcomes(move)) {
    for (const [index, effect] of effects.entries()) yield [[...path, "effects", index], effect];
  }
}

/** How much a card would have to play, and whether any of it is played once for each member of the party. */
interface Reach {
  size: number;
  depth: number;
  each: boolean;
}

/** Refuses options that lead back to themselves, or that multiply beyond what a card can play. */
function checkReach(move: Move): void {
  const reached = new Map<string, Reach | "open">();
  const tooDeep = (path: Path): never => fail(say("homebrew.tooDeep", { limit: MAX_DEPTH }), path);

  function ofOption(id: string, path: Path, level: number): Reach {
    const known = reached.get(id);
    if (known === "open") fail(say("homebrew.cycle", { id }), path);
    if (known) return known;
    reached.set(id, "open");
    const reach = ofOutcome(move.options?.[id] ?? {}, ["options", id], level);
    reached.set(id, reach);
    return reach;
  }

  function ofOutcome({ pick, effects = [] }: Outcome, path: Path, level: number): Reach {
    if (level > MAX_DEPTH) tooDeep(path);
    const options = (pick?.from ?? []).map((id, index) => ofOption(id, [...path, "pick", "from", index], level + 1));
    const nested = effects.flatMap((effect, index) =>
      innerOf(effect).map(([steps, inner]) => {
        const reach = ofOutcome(inner, [...path, "effects", index, ...steps], level + 1);
        if (effect.type !== "each") return reach;
        return reach.each ? fail(say("homebrew.eachInEach"), [...path, "effects", index]) : { ...reach, each: true };
      }),
    );
    const parts = [...options, ...nested];
    const size = parts.reduce((sum, part) => sum + part.size, 1 + effects.length);
    const depth = parts.reduce((most, part) => Math.max(most, part.depth + 1), 0);
    if (depth > MAX_DEPTH) tooDeep(path);
    if (size > MAX_UNFOLDED) fail(say("homebrew.unfolds", { limit: MAX_UNFOLDED }), path);
    return { size, depth, each: parts.some((part) => part.each) };
  }

  ofOutcome(move, [], 0);
  for (const [id, outcome] of Object.entries(move.bands ?? {})) ofOutcome(outcome, ["bands", id], 0);
  for (const id of Object.keys(move.options ?? {})) ofOption(id, ["options", id], 0);
}

export function bandsOf(ruleset: Ruleset | undefined): string[] {
  const scales = ruleset?.scales.length ? ruleset.scales : [scaleOf({ id: "" }, undefined)];
  return scales.flatMap(({ bands }) => bands.map(({ id }) => id));
}

function checkBands(move: Move, ruleset: Ruleset | undefined): void {
  if (move.scale) checkScale(["scale"], move.scale);
  // The bands of a rule set that is not here cannot be known. A move of no rule set takes those of whoever rolls it.
  else if (move.ruleset && !ruleset) return;
  const rulesets = ruleset ? [ruleset] : [undefined, ...listRulesets()];
  const known = new Set(move.scale?.bands.map(({ id }) => id) ?? rulesets.flatMap(bandsOf));
  for (const id of Object.keys(move.bands ?? {})) checkAmong(["bands", id], id, known);
}

function checkPicks(move: Move, offered: Set<string>): void {
  const slots = new Set(Object.values(move.text ?? {}).flatMap(Object.keys));
  // An option needs no entry, nor any text where shipped text may fill it. But one that is left over shows a slip.
  const allOwn = slots.size > 0 && !move.basedOn && !findMove(move.id);
  const strict = allOwn || Object.keys(move.options ?? {}).some((id) => !offered.has(id) && !move.basedOn);
  for (const [path, { pick }] of placedOutcomes(move)) {
    if (!pick) continue;
    const { size } = distinct([...path, "pick", "from"], pick.from);
    if (pick.count > size) fail(say("homebrew.pickTooLarge", { count: pick.count, size }), [...path, "pick", "count"]);
    pick.from.forEach((id, index) => {
      if (strict && !move.options?.[id] && !slots.has(`option-${id}`))
        fail(say("homebrew.unknownOption", { id }), [...path, "pick", "from", index]);
    });
  }
}

/** Checks that a move of the right shape can be played, by `ruleset` if its rule set is known. */
export function checkMoveSense(move: Move, ruleset: Ruleset | undefined): void {
  distinct(["adds"], move.adds);
  distinct(["subtracts"], move.subtracts);
  distinct(["reasons"], move.reasons);
  const answers = distinct(["setup", "answers"], move.setup?.answers);
  const offered = new Set(outcomesOf(move).flatMap(({ pick }) => pick?.from ?? []));
  checkAmong(["setup", "usual"], move.setup?.usual, answers);
  move.reasons?.forEach(({ when }, index) => checkAmong(["reasons", index, "when", "given"], when.given, answers));
  checkBands(move, ruleset);
  checkPicks(move, offered);
  checkReach(move);

  const checkWhen = (path: Path, when: Condition = {}): void => {
    checkAmong([...path, "when", "given"], when.given, answers);
    checkAmong([...path, "when", "picked"], when.picked, offered);
    checkAmong([...path, "when", "unpicked"], when.unpicked, offered);
  };
  for (const [id, { when }] of Object.entries(move.options ?? {})) checkWhen(["options", id], when);
  for (const [path, effect] of placedEffects(move)) {
    checkWhen(path, effect.when);
    if ("formula" in effect) checkFormula([...path, "formula"], effect.formula);
  }
}
