/** The types of `game.system.api` and of the hooks, published as `tirada/api`. They need no Foundry typings. */

import type { MoveChoices } from "../engine/card/move-setting.ts";
import type { Change } from "../engine/change.ts";
import type { Mode } from "../engine/dice.ts";
import type { AnyActor, AnyMessage, RollMode } from "../engine/hook-types.ts";
import type { Move } from "../engine/move.ts";
import type { parseMoves } from "../homebrew/rules/parse-moves.ts";
import type * as rules from "../rules.ts";
import type { CheckChoices } from "../features/skill-checks/rules/prepare-check.ts";
import type { RequestChoices } from "../features/skill-checks/rules/prepare-request.ts";

export type { Change, Mode, Move };
export type * from "../engine/hook-types.ts";
export type { Effect, EffectKind, EffectStep, Ruleset, RulesError, ActorSnapshot, Sheet } from "../rules.ts";

/** Something that an actor can roll. */
export interface Rollable {
  /** Pass it to `roll` or `odds`. It stays the same for as long as the actor has the thing. */
  id: string;
  kind: "move" | "action" | "spell" | "weapon" | "skill" | "turn";
  /** Plain text, in the user's language. */
  label: string;
  /** The path of an image. */
  icon: string;
}

interface Posted {
  /** Open the roll dialog first. */
  dialog?: boolean;
  rollMode?: RollMode | undefined;
}

/** Each kind of roll reads the options that it has a use for. */
export interface RollOptions<Actor = AnyActor> extends Posted, MoveChoices, Omit<CheckChoices, "opponent"> {
  /** If left out, the user's targets. A check is made against the first. */
  targets?: (Actor | string)[];
  /** Go ahead with a move that the rules object to. A player's card then waits for the GM to allow it. */
  override?: boolean;
}

export interface BandOdds {
  band: string;
  label: string;
  /** From 0 to 1. */
  chance: number;
}

export interface DamageOptions<Actor = AnyActor> {
  /** Who deals it. Without one, a player can damage only their own actors. */
  actor?: Actor | string | undefined;
  /** The card's title. */
  name?: string | undefined;
  /** It ignores armour. */
  pierce?: boolean;
  rollMode?: RollMode | undefined;
}

/** A choice that the current user can make on a card. Pass it to `decide`. */
export interface OpenChoice {
  ask: string;
  option: string;
  label: string;
}

export interface Choice {
  /** It may be left out where only one open choice has that option. */
  ask?: string;
  option: string;
  /** What goes in the choice's text box, such as a damage formula. */
  text?: string;
  /** Actor uuids, for a choice that needs targets. If left out, the user's own. */
  targets?: string[];
  /** For a choice that is made by rolling: open the roll dialog first. */
  dialog?: boolean;
}

type Pure = "resolveMove" | "moveOdds" | "resolveCheck" | "checkOdds" | "resolveAccident";
type Opposed<Actor> = { opponent?: Actor | string | null | undefined };

/**
 * `game.system.api`. An actor is a document or its uuid, and a card is a chat message or its id. A roll gives its card,
 * or nothing if it was cancelled. A call that the rules refuse throws a `RulesError`.
 */
export interface TiradaApi<Actor = AnyActor, Message = AnyMessage> extends Pick<
  typeof rules,
  Pure | "registerRuleset" | "registerEffectKind"
> {
  /** What this user can roll for an actor: nothing, unless they own it. */
  rollables(actor: Actor | string): Rollable[];
  /** Rolls a `Rollable`, by its id. A move's own id, such as `"dungeon.melee"`, will also do. */
  roll(actor: Actor | string, id: string, options?: RollOptions<Actor>): Promise<Message | undefined>;
  /** The exact odds of that roll, lowest band first. Empty if it has no bands, or its difficulty is not known. */
  odds(actor: Actor | string, id: string, options?: RollOptions<Actor>): BandOdds[];
  /** Deals a number or a formula to each target, on a card. It resolves once the damage has landed, or has to wait. */
  applyDamage(
    targets: (Actor | string)[],
    damage: number | string,
    options?: DamageOptions<Actor>,
  ): Promise<Message | undefined>;
  /** What this user can choose on a card just now. */
  choices(card: Message | string): OpenChoice[];
  /** Makes a choice, as a click would. One that is made by rolling gives the new card. */
  decide(card: Message | string, choice: Choice): Promise<Message | undefined>;
  /** Undoes a decision, by its id. With none: the card's latest or, if none stands, the roll itself. */
  undo(card: Message | string, decision?: string): Promise<void>;
  /** Carries out a card's waiting effects, as a GM's click on "Apply" does. */
  resume(card: Message | string): Promise<void>;
  /** Reads moves from prose, YAML or JSON. The reader is loaded on first use. */
  parseMoves(text: string): Promise<ReturnType<typeof parseMoves>>;

  /** Makes any move, whether or not the actor holds it. */
  rollMove(actor: Actor | string, move: string | Move, options?: RollOptions<Actor>): Promise<Message | undefined>;
  rollCheck(
    actor: Actor | string,
    skill: string,
    options?: Posted & Omit<CheckChoices, "opponent"> & Opposed<Actor>,
  ): Promise<Message | undefined>;
  /** Rolls an item that an actor holds, by its uuid. It warns, rather than throws, if it cannot. */
  rollItem(uuid: string, options?: RollOptions<Actor>): Promise<Message | undefined>;
  /** The GM asks characters for a check or a move, on one card. */
  requestRoll(
    options?: Omit<RequestChoices, "opponent"> &
      Opposed<Actor> & { skill?: string; move?: string; actors?: (Actor | string)[]; dialog?: boolean },
  ): Promise<Message | undefined>;
  /** Posts an attack or a trap, which can be answered before the GM applies it. */
  startHarm(
    options: Posted &
      DamageOptions<Actor> & { formula?: string; item?: string; mode?: Mode; targets?: (Actor | string)[] },
  ): Promise<Message | undefined>;
  takeTurn(traveller: Actor | string, options?: Pick<Posted, "rollMode">): Promise<Message | undefined>;
  callAccident(traveller: Actor | string, options?: Pick<Posted, "rollMode">): Promise<Message | undefined>;
}
