import { findEffect } from "../effect-registry.ts";
import type { Effect } from "../effect.ts";
import { valuesIn, type FieldValue } from "../fields.ts";
import type { Move, Outcome } from "../move.ts";
import { valuesOfKind } from "../walk-move.ts";
import type { Path } from "./fault.ts";
import { effectFields, moveFields } from "./move-fields.ts";

type Placed<T> = [path: Path, value: T];

/** The outcomes that an effect leads to, with the path to each from the effect. */
export function innerOutcomes(effect: Effect): Placed<Outcome>[] {
  return valuesOfKind(effect, "outcome").map(({ path, value }) => [path, value as Outcome]);
}

/** Every outcome in a move, however deep, with the path to it. */
export function* placedOutcomes(move: Move): Generator<Placed<Outcome>> {
  function* within(path: Path, outcome: Outcome): Generator<Placed<Outcome>> {
    yield [path, outcome];
    for (const [index, effect] of (outcome.effects ?? []).entries()) {
      for (const [steps, inner] of innerOutcomes(effect)) yield* within([...path, "effects", index, ...steps], inner);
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

/** Every value in a move's own fields and in those of its effects. */
export function valuesOfMove(move: Move): FieldValue[] {
  const inEffects = [...placedEffects(move)].flatMap(([path, effect]) => {
    const definition = findEffect(effect.type);
    return definition ? valuesIn(effectFields(definition), effect, [...path]) : [];
  });
  return [...valuesIn(moveFields(), move), ...inEffects];
}
