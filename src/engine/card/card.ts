import type { Change } from "../change.ts";
import type { Done, Op } from "../op.ts";
import type { Ref } from "../actor-snapshot.ts";
import type { Text } from "../text.ts";

/** What was true when a choice was made, kept with it so that the card never has to look again. */
export interface Facts {
  label?: Text;
  actor?: Ref;
  targets?: Ref[];
  formula?: string;
  text?: string;
  amount?: number;
  item?: string;
  items?: string[];
  band?: string;
  resource?: string;
  pierce?: boolean;
  redirects?: boolean;
  halves?: boolean;
  mode?: string;
  /** The result can still change. */
  open?: boolean;
  /** The choice on another card that this one settles. */
  settles?: Link;
}

export interface PickDecision {
  /** The id of its command or, where another card answers this one, of that card. */
  id: string;
  /** The id of the user who made it. */
  by: string;
  ask: string;
  option: string;
  facts?: Facts;
  /** It showed the player dice or a secret. */
  revealed?: boolean;
  /** It was made by the card whose id it has. */
  linked?: boolean;
  /** The card whose pick settled this choice. */
  from?: string;
}

export interface UndoDecision {
  id: string;
  by: string;
  /** The decision undone, then those that followed from it. `ROLL` takes back the whole card. */
  undoes: string[];
  /** Nobody asked for it: the decision before it left these links with nothing to answer. */
  stranded?: boolean;
  reason?: Text;
}

export type Decision = PickDecision | UndoDecision;

export const ROLL = "roll";

/** Dice that were rolled after the card was made. They stay through an undo, to be used again. */
export interface Thrown {
  key: string;
  faces: number[];
}

/** An op that the card calls for. Its key stays the same for as long as its cause does. */
export interface Due {
  key: string;
  actor: string;
  op: Op;
}

/** An op that has been done, and what it changed. */
export interface Entry extends Due, Done {
  /** The actor that it changed, where that is not `actor` because a token had been linked or unlinked by then. */
  on?: string;
  /**
   * A later choice, such as a shift of band, has taken it back. A limit may have cut that short, so undoing the choice
   * reverses `made` rather than doing the op afresh. `cause` stands for the card's first `picks` standing decisions.
   */
  lapsed?: { picks: number; cause: string; made: Change[] };
}

/** The choice on another card that this card answers. */
export interface Link {
  card: string;
  ask: string;
  option: string;
}

/** What every kind of card starts with. */
export interface Start {
  kind: string;
  ruleset?: string;
  actor?: Ref;
  link?: Link;
  /** The ally that the card is for, and the party that it involves. Its effects may reach them. */
  ally?: Ref;
  party?: Ref[];
  /** The party's own actor, which holds its clocks. */
  group?: Ref;
}

/** All that a card stores. Everything else is derived. */
export interface Card<S extends Start = Start> {
  start: S;
  log: Decision[];
  dice: Thrown[];
  ledger: Entry[];
  /** How many times the ledger has been written. Receipts carry it. */
  round: number;
}

export function newCard<S extends Start>(start: S): Card<S> {
  return { start, log: [], dice: [], ledger: [], round: 0 };
}

export function undoneIds({ log }: Card): Set<string> {
  return new Set(log.flatMap((decision) => ("undoes" in decision ? decision.undoes : [])));
}

export function standingPicks(card: Card): PickDecision[] {
  const undone = undoneIds(card);
  return card.log.filter((decision): decision is PickDecision => "ask" in decision && !undone.has(decision.id));
}
