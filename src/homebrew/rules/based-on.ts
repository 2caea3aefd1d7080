import type { Move } from "../../engine/move.ts";
import { findMove, findRuleset } from "../../engine/registry.ts";
import type { Worded } from "../../engine/text.ts";
import { isShipped } from "../../engine/validation/adopt-moves.ts";
import type { Homebrew } from "./homebrew.ts";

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
