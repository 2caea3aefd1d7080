import type { Mode } from "./dice.ts";
import type { Condition, Outcome } from "./move.ts";
import type { Aspect } from "./actor-snapshot.ts";

interface Conditional {
  when?: Condition;
}

interface Aimed extends Conditional {
  /** The one making the move, unless this says otherwise. */
  to?: "ally";
}

/** Deal the roller's damage, or `formula`, to each target. */
export interface DealEffect extends Conditional {
  type: "deal";
  formula?: string;
  pierce?: boolean;
}

/** Change the damage that this card deals. */
export interface BoostEffect extends Conditional {
  type: "boost";
  formula?: string;
  mode?: Mode;
}

/** Suffer `formula` at once or, with none, each target's attack when the GM applies it. */
export interface SufferEffect extends Conditional {
  type: "suffer";
  formula?: string;
  pierce?: boolean;
}

export interface ResourceChange {
  resource: string;
  by?: number;
  set?: number;
  atLeast?: number;
  /** Gain this share of the maximum, rounded up. */
  share?: number;
  /** `by` must be paid in full, or the choice is refused. */
  cost?: boolean;
}

export interface ResourceEffect extends Aimed, ResourceChange {
  type: "resource";
  /** Roll this, and gain the total. */
  formula?: string;
}

/** The player raises one attribute by 1. */
export interface ImproveEffect extends Conditional {
  type: "improve";
  upTo: number;
}

export interface StateEffect extends Aimed {
  type: "state";
  state: string;
}

export interface ClearEffect extends Aimed {
  type: "clear";
  states: string[];
}

/** Grant a bonus, a mode or just a note to a later roll: the next, or with `offered` the one the player chooses. */
export interface CarryEffect extends Aimed {
  type: "carry";
  note: string;
  bonus?: number;
  mode?: Mode;
  offered?: boolean;
}

/**
 * `spend` empties or loses the weapon used, and `restock` refills all that are empty. `wear` damages an item of the
 * player's choice, or loses one already damaged. `forget` forgets the spell cast, and `memorise` learns those read.
 */
export interface ItemEffect extends Conditional {
  type: "item";
  change: "spend" | "restock" | "wear" | "forget" | "memorise";
}

/** Fiction, which stays with the table: show the text `note-<note>`. */
export interface PromptEffect extends Conditional {
  type: "prompt";
  note: string;
  /** It waits for the GM to mark it done. `secretly`, nobody else sees it. */
  remind?: "openly" | "secretly";
}

/** The GM makes a move: one from the rule set's list of this name, or one that they write. */
export interface GmMoveEffect extends Conditional {
  type: "gmMove";
  list: string;
}

/** Use the spell's greater effect of this kind. */
export interface GreaterEffect extends Conditional {
  type: "greater";
  aspect: Aspect;
}

/** Tick one of the party's clocks. */
export interface ClockEffect extends Conditional {
  type: "clock";
  clock: string;
  by?: number;
}

/** Roll this move once more, with a partial counting as a success. */
export interface SecondEffortEffect extends Conditional {
  type: "secondEffort";
  attribute?: string;
}

/** Ask for another move, on a card linked to this one, and play what `after` gives for its band. */
export interface MoveEffect extends Conditional {
  type: "move";
  move: string;
  note?: string;
  /** Any one ally makes it. If the GM says that nobody does, it counts as a miss. */
  by?: "ally";
  after?: Record<string, Outcome>;
}

/** Hold a consequence, `then`, until an ally answers it with a move or the GM says that nobody helps. */
export interface HoldEffect extends Conditional {
  type: "hold";
  answer: string;
  /** Whom it falls on, for each band of the answer. Unanswered, it falls on the roller. */
  falls: Record<string, ("self" | "helper")[]>;
  then: Outcome;
}

/** Play an outcome once for each member of the party. */
export interface EachEffect extends Conditional {
  type: "each";
  then: Outcome;
}

/** Let the player take a further outcome, named by the text `note-<note>`, if they want to and can pay for it. */
export interface OfferEffect extends Conditional {
  type: "offer";
  note: string;
  then: Outcome;
}

/** An effect of a kind that a module adds with `registerEffectKind`. Its card waits while no module has. */
export interface CustomEffect extends Aimed {
  type: "custom";
  /** Such as `"my-module.drain"`. */
  kind: string;
  /** Passed to the kind. It must survive JSON. */
  data?: unknown;
}

/** The whole vocabulary of what a move can do. */
export type Effect =
  | DealEffect
  | BoostEffect
  | SufferEffect
  | ResourceEffect
  | ImproveEffect
  | StateEffect
  | ClearEffect
  | CarryEffect
  | ItemEffect
  | PromptEffect
  | GmMoveEffect
  | GreaterEffect
  | ClockEffect
  | SecondEffortEffect
  | MoveEffect
  | HoldEffect
  | EachEffect
  | OfferEffect
  | CustomEffect;
