/** What the system's hooks are called with. These types need no Foundry typings. */

import type { Change } from "./change.ts";
import type { Mode } from "./dice.ts";

/** As much of a Foundry actor as these types need. With Foundry typings, pass its own classes as the parameters. */
export interface AnyActor {
  uuid: string;
  name: string;
  type?: string;
}

export interface AnyMessage {
  id: string | null;
}

/** One of Foundry's four modes by its v13 name or, on v14, a mode that a module has added. */
export type RollMode = "publicroll" | "gmroll" | "blindroll" | "selfroll" | (string & {});

/** The kinds of card that a roll makes. A feature or a game declares its own by merging into this. */
export interface RollKinds {
  move: true;
  harm: true;
}

export type RollKind = keyof RollKinds;

export interface RollModifier {
  /** Plain text, which the card shows as it is. */
  label: string;
  /** A whole number, from −1000 to 1000. */
  bonus?: number;
  mode?: Mode;
}

/** A roll whose dice are about to be thrown. */
export interface PendingRoll<Actor = AnyActor> {
  readonly kind: RollKind;
  /** The move's id or the skill's key. */
  readonly subject: string | undefined;
  /** A trap has none. */
  readonly actor: Actor | undefined;
  /** Add to it. A move takes bonuses and modes, a check bonuses, and harm both for its damage. */
  modifiers: RollModifier[];
  /** Set it to change who sees the card. */
  rollMode: RollMode | undefined;
}

/** A roll whose lasting modifiers are being gathered. It may never be made. */
export type PlannedRoll<Actor = AnyActor> = Omit<PendingRoll<Actor>, "rollMode">;

export interface RollEvent<Actor = AnyActor, Message = AnyMessage> {
  type: "roll";
  card: Message;
  kind: RollKind;
  subject: string | undefined;
  actor: Actor | undefined;
  /** Those of the card's first roll, where they are known by now. */
  total: number | undefined;
  band: string | undefined;
}

export interface DecisionEvent<Message = AnyMessage> {
  type: "decision";
  card: Message;
  /** Pass it to `undo`. */
  id: string;
  userId: string;
  ask: string;
  option: string;
}

export interface EffectEvent<Actor = AnyActor, Message = AnyMessage> {
  type: "effect";
  card: Message;
  /** Nothing, if it has been deleted. */
  actor: Actor | undefined;
  /** Such as `"damage"`, `"heal"`, `"resource"`, `"state"`, `"clear"` or `"carry"`, or the id of a module's kind. */
  kind: string;
  /** What really changed, after armour and limits. */
  changes: Change[];
}

export type CardEvent<Actor = AnyActor, Message = AnyMessage> =
  RollEvent<Actor, Message> | DecisionEvent<Message> | EffectEvent<Actor, Message>;

/** The first two fire in the tab that rolls. The others fire once in each tab whose user can read the card. */
export interface TiradaHooks<Actor = AnyActor, Message = AnyMessage> {
  /** Fires whenever a roll is worked out: for its dialog, for its odds and for its dice. Only add to `modifiers`. */
  "tirada.modifiers": (roll: PlannedRoll<Actor>) => void;
  /** Return false to cancel the roll. */
  "tirada.preRoll": (roll: PendingRoll<Actor>) => boolean | void;
  "tirada.roll": (event: RollEvent<Actor, Message>) => void;
  "tirada.decision": (event: DecisionEvent<Message>) => void;
  "tirada.effect": (event: EffectEvent<Actor, Message>) => void;
  /** A roll, a decision or an effect has been taken back. */
  "tirada.undo": (event: CardEvent<Actor, Message>) => void;
}
