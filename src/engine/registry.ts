import type { Move } from "./move.ts";
import { expected, RulesError } from "./rules-error.ts";
import type { Ruleset, StateRule } from "./ruleset.ts";

const rulesets = new Map<string, Ruleset>();
const moves = new Map<string, Move>();

/**
 * Adds a rule set, with its moves.
 * @example registerRuleset({ id: "heist", attributes: ["cool"], attributeRange: [-1, 3], ... })
 */
export function registerRuleset(ruleset: Ruleset): void {
  if (rulesets.has(ruleset.id)) throw new RulesError(`ruleset: "${ruleset.id}" is already registered`);
  const own = [...ruleset.moves, ...(ruleset.actions ?? [])];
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

/** States are one list for the whole world, as a token's are, so rule sets that name the same id share it. */
export function findState(id: string): StateRule | undefined {
  return listRulesets()
    .flatMap((ruleset) => ruleset.states)
    .find((state) => state.id === id);
}

export function stacks(state: string): boolean {
  return findState(state)?.stacks === true;
}
