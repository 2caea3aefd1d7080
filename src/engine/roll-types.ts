/** What can be rolled, and with which options. `tirada/api` publishes these types, so they need no Foundry typings. */

import type { MoveChoices } from "./card/move-setting.ts";
import type { AnyActor, RollMode } from "./hook-types.ts";

/** Something that an actor can roll. */
export interface Rollable {
  /** Pass it to `roll` or `odds`. It stays the same for as long as the actor has the thing. */
  id: string;
  /** `move`, `action`, `weapon`, or a feature's own word, such as `spell` or `skill`. */
  kind: "move" | "action" | "weapon" | (string & {});
  /** Plain text, in the user's language. */
  label: string;
  /** The path of an image. */
  icon: string;
}

/** The options that every roll has. */
export interface PostOptions {
  /** Open the roll dialog first. */
  dialog?: boolean;
  rollMode?: RollMode | undefined;
}

/** Each kind of roll reads the options that it has a use for. A feature adds its own to this interface. */
export interface RollOptions<Actor = AnyActor> extends PostOptions, MoveChoices {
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

/** The calls that shipped features and games add to `game.system.api`. Each declares its own here. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type, @typescript-eslint/no-unused-vars
export interface FeatureCalls<Actor, Message> {}
