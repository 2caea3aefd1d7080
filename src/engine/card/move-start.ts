import type { Mode } from "../dice.ts";
import type { Move } from "../move.ts";
import type { Throw } from "../resolve-move.ts";
import type { Scale } from "../scale.ts";
import type { Ref } from "../actor-snapshot.ts";
import type { Text } from "../text.ts";
import type { Start } from "./card.ts";
import type { Damage } from "./damage.ts";
import type { Modifier } from "./line.ts";

/** The item that a move is made with. A feature can declare more for the card to keep of it. */
export interface UsedItem {
  id: string;
  name: Text;
}

export interface MoveRoll {
  scale: Scale;
  mode: Mode;
  modifiers: Modifier[];
  faces: number[];
  secondEffort?: boolean;
}

/** A move as it was made: later edits to the move, the actor or the settings do not reach it. */
export interface MoveStart extends Start {
  kind: "move";
  actor: Ref;
  move: Move;
  /** Whole copies of the table's own moves that it calls for, so that they can be named and rolled by anyone. */
  called?: Move[];
  /** A move with no bands has none. */
  roll?: MoveRoll;
  attribute?: string;
  given?: string;
  item?: UsedItem;
  damage?: Damage;
  targets?: Ref[];
  /** Why the rules forbid the move. Unless `allowed`, the card waits for the GM to allow it. */
  objections?: Text[];
  allowed?: boolean;
}

export function throwOf({ scale, mode, modifiers, secondEffort }: MoveRoll): Throw {
  return { scale, mode, secondEffort, modifier: modifiers.reduce((sum, { value = 0 }) => sum + value, 0) };
}
