import type { Move } from "../move.ts";
import { rulesetOfMove } from "../registry.ts";
import { checkedCopy, checkShape } from "./check-shape.ts";
import { moveField, moveFields } from "./move-fields.ts";
import { checkMoveSense } from "./move-sense.ts";

/**
 * A copy of a move, or a `RulesError` that gives the path of what is wrong and what was expected.
 * @example checkMove({ id: "world.leap", adds: "dex" }); // adds: Expected a list, but found "dex".
 */
export function checkMove(value: unknown): Move {
  const move = checkedCopy<Move>(moveField(), value);
  checkMoveSense(move, rulesetOfMove(move));
  return move;
}

/** Checks a move that a world already holds. Whatever in it belongs to a module that is off passes as it is. */
export function checkStoredMove(value: unknown): Move {
  const fields = { ...moveFields(), uses: { kind: "text" } } as const;
  const move = checkShape<Move>({ kind: "group", fields }, value, { extraKeys: true, absentEffects: true });
  checkMoveSense(move, rulesetOfMove(move));
  return move;
}
