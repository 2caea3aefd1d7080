import { findEffect } from "./effect-registry.ts";
import type { Effect } from "./effect.ts";
import { valuesIn, type FieldValue } from "./fields.ts";
import type { Move, Outcome } from "./move.ts";

/** An effect's values of one kind, such as its formulas. */
export function valuesOfKind(effect: Effect, kind: FieldValue["field"]["kind"]): FieldValue[] {
  return valuesIn(findEffect(effect.type)?.fields ?? {}, effect).filter(({ field }) => field.kind === kind);
}

/** Every outcome in a move, however deep. */
export function outcomesOf(move: Move): Outcome[] {
  const within = (outcome: Outcome): Outcome[] => [
    outcome,
    ...(outcome.effects ?? []).flatMap((effect) =>
      valuesOfKind(effect, "outcome").flatMap(({ value }) => within(value as Outcome)),
    ),
  ];
  return [move, ...Object.values(move.bands ?? {}), ...Object.values(move.options ?? {})].flatMap(within);
}

export function effectsOf(move: Move): Effect[] {
  return outcomesOf(move).flatMap((outcome) => outcome.effects ?? []);
}
