import { type Move } from "../../engine/move.ts";
import { effectsOf } from "../../engine/walk-move.ts";
import { findMove, findRuleset } from "../../engine/registry.ts";
import type { Ruleset } from "../../engine/ruleset.ts";
import type { Worded } from "../../engine/text.ts";
import type { Homebrew } from "./homebrew.ts";

function isShipped(known: Worded | undefined): boolean {
  return known !== undefined && !known.text && !known.basedOn;
}

function mapWorded(homebrew: Homebrew, change: <T extends Worded>(owner: T, known: Worded | undefined) => T): Homebrew {
  const all = (moves: Move[]): Move[] => moves.map((move) => change(move, findMove(move.id)));
  const { ruleset, moves } = homebrew;
  const withMoves = ruleset && {
    ...ruleset,
    moves: all(ruleset.moves),
    ...(ruleset.actions && { actions: all(ruleset.actions) }),
  };
  return {
    ...homebrew,
    ...(withMoves && { ruleset: change(withMoves, findRuleset(withMoves.id)) }),
    ...(moves && { moves: all(moves) }),
  };
}

/** Says where each shipped definition's text is, so that it keeps it when someone changes its id in the file. */
export function withSources(homebrew: Homebrew): Homebrew {
  return mapWorded(homebrew, (owner, known) =>
    isShipped(known) && !owner.basedOn ? Object.assign({ id: owner.id, basedOn: owner.id }, owner) : owner,
  );
}

/** Undoes `withSources` where the id has not changed. */
export function withoutSources(homebrew: Homebrew): Homebrew {
  return mapWorded(homebrew, (owner) => {
    const { basedOn, ...rest } = owner;
    return basedOn === owner.id ? (rest as typeof owner) : owner;
  });
}

/** Makes a copy of a rule set under a new id the owner of its moves, in place, keeping the text of the original. */
export function adoptMoves(ruleset: Ruleset): void {
  const moves = [...ruleset.moves, ...(ruleset.actions ?? [])];
  const prefixes = new Set(moves.map(({ id }) => id.split(".")[0]));
  const origin = (prefixes.size === 1 ? [...prefixes][0] : ruleset.basedOn) ?? ruleset.id;
  if (origin !== ruleset.id && isShipped(findRuleset(origin))) ruleset.basedOn ??= origin;
  const renamed = (id: string): string => (id.startsWith(`${origin}.`) ? ruleset.id + id.slice(origin.length) : id);
  for (const move of moves) {
    if (renamed(move.id) !== move.id && isShipped(findMove(move.id))) move.basedOn ??= move.id;
    move.id = renamed(move.id);
    // A move that names no rule set belongs to the one that it is based on.
    if ((move.ruleset ?? move.basedOn ?? move.id).split(".")[0] !== ruleset.id) move.ruleset = ruleset.id;
  }
  const own = new Set(moves.map(({ id }) => id));
  const called = (id: string): string => (own.has(renamed(id)) ? renamed(id) : id);
  if (ruleset.downed) ruleset.downed = called(ruleset.downed);
  for (const state of ruleset.states) if (state.calls) state.calls = called(state.calls);
  for (const effect of [...moves, { id: "", bands: ruleset.everyMove }].flatMap(effectsOf)) {
    if (effect.type === "move") effect.move = called(effect.move);
    if (effect.type === "hold") effect.answer = called(effect.answer);
  }
}
