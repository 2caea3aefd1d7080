import type { Move } from "./move.ts";
import { expected, RulesError } from "./rules-error.ts";
import type { Ruleset, StateRule } from "./ruleset.ts";

const rulesets = new Map<string, Ruleset>();
const moves = new Map<string, Move>();

/** Adds a rule set that has passed the validator, with its moves. Games and modules call `registerRuleset`. */
export function addRuleset(ruleset: Ruleset): void {
  if (rulesets.has(ruleset.id)) throw new RulesError(`ruleset: "${ruleset.id}" is already registered`);
  const own = [...ruleset.moves, ...(ruleset.actions ?? [])];
  // A world's rule sets are added before their moves are checked, and must not take the place of another's move.
  for (const { id } of own) {
    if (!id.startsWith(`${ruleset.id}.`)) expected("ruleset.moves", `ids that start with "${ruleset.id}."`, id);
  }
  rulesets.set(ruleset.id, ruleset);
  for (const move of own) moves.set(move.id, move);
}

/** Takes out a rule set, with its moves. */
export function unregisterRuleset(id: string): void {
  const { moves: own = [], actions = [] } = rulesets.get(id) ?? {};
  for (const move of [...own, ...actions]) moves.delete(move.id);
  rulesets.delete(id);
}

export function listRulesets(): Ruleset[] {
  return [...rulesets.values()];
}

/** The rule sets that an actor of type `character` can play by. */
export function characterRulesets(): Ruleset[] {
  return listRulesets().filter(({ actorType }) => !actorType);
}

export function findRuleset(id: string | undefined): Ruleset | undefined {
  return rulesets.get(id ?? "");
}

export function findMove(id: string): Move | undefined {
  return moves.get(id);
}

export function rulesetOfMove(move: Move): Ruleset | undefined {
  return findRuleset(move.ruleset ?? (move.basedOn ?? move.id).split(".")[0]);
}

/** The rule set that a state belongs to: `ruleset` if it has one of that id, and otherwise the first that does. */
export function rulesetOfState(id: string, ruleset: string | undefined): Ruleset | undefined {
  return [findRuleset(ruleset), ...listRulesets()].find((each) => each?.states.some((state) => state.id === id));
}

/** Two rule sets may each have a state of one id, so say whose is meant. */
export function findState(id: string, ruleset: string | undefined): StateRule | undefined {
  return rulesetOfState(id, ruleset)?.states.find((state) => state.id === id);
}
