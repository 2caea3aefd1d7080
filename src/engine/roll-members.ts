/** The members by which a feature starts rolls in Foundry. `tirada/api` publishes them, so they need no Foundry typings. */

import type { ActorSnapshot } from "./actor-snapshot.ts";
import type { RollOffer } from "./card/ask.ts";
import type { Link } from "./card/card.ts";
import type { MoveChoices, MoveSetting } from "./card/move-setting.ts";
import type { BandOdds, Rollable, RollOptions } from "./roll-types.ts";
import type { Text } from "./text.ts";

/** How one thing is rolled. Every route passes on all of the caller's options. */
export interface Rolling<Actor, Message> {
  /** Gives the card, or nothing if the roll was cancelled. */
  roll(options: RollOptions<Actor>): Promise<Message | undefined>;
  /** Lowest band first. Leave it out if the roll has no bands. */
  odds?(options: RollOptions<Actor>): BandOdds[];
}

export interface RollableDefinition<Actor, Message> extends Rollable, Rolling<Actor, Message> {
  /** Lower numbers are listed first. Moves are 20, actions 30 and weapons 50. By default it is 100. */
  order?: number;
  /** `rollItem` rolls this one when it is given the actor's own uuid. */
  main?: true;
}

export interface DialogOption {
  value: string;
  label: string;
  hint?: string;
}

/** One field of the roll dialog. Its words are plain text, in the user's language. */
export interface DialogField {
  name: string;
  label: string;
  type: "radios" | "select" | "number" | "text" | "check";
  value?: string | boolean | undefined;
  options?: DialogOption[];
  placeholder?: string;
}

/** What is in each field of the roll dialog. A check is `"on"` or `""`. */
export type DialogValues = Record<string, string | undefined>;

/** What a feature adds to a move's dialog. Every feature is asked about every move, as it is for `modifiers`. */
export interface MoveDialogPart {
  /** A field named `item` chooses what the move is made with, in place of the list of weapons. */
  fields?(setting: MoveSetting, choices: MoveChoices): DialogField[];
  /** Turns its fields' values into choices, given those made so far. The preview and the roll both use them. */
  read?(values: DialogValues, choices: MoveChoices): MoveChoices;
  /** Lines to show under the odds. */
  notes?(setting: MoveSetting): string[];
  /** A few words to show in brackets after an ally's name. */
  allyHint?(setting: MoveSetting, ally: ActorSnapshot): string | undefined;
}

/** What a roll link in a journal stands for. */
export interface RollLink<Actor> {
  name: Text;
  /** Shown in brackets after the name. The players' version is also stored, so it must hold no secret. */
  details?(forGM: boolean): string[];
  roll(actor: Actor, dialog: boolean): Promise<unknown>;
  /** The options for `requestRoll`, if the GM can ask for it. `actors` are the selected characters. */
  request?(actors: Actor[]): object;
}

/** A button for the GM, at the foot of a directory in the sidebar. */
export interface GmButton {
  directory: "actors" | "items";
  label: Text;
  /** Lower numbers come first. By default it is 100. */
  order?: number;
  press(): unknown;
}

export interface RollMembers<Actor, Message, Item> {
  /** What it lets an actor roll. An NPC has no rule set of its own, so every feature is asked about an NPC. */
  rollables?(actor: Actor): RollableDefinition<Actor, Message>[];
  /** How an actor attacks with a weapon. If no feature says, a move attacks, and an NPC's weapon deals plain harm. */
  attack?(actor: Actor, weapon: Item): Rolling<Actor, Message> | undefined;
  /** How each type of item that it adds is rolled. Such an item can also be dropped on the hotbar. */
  itemRolls?: Record<string, (actor: Actor, item: Item) => Rolling<Actor, Message>>;
  /** What happens when drag data of each type is dropped on the hotbar. */
  hotbarDrops?: Record<string, (data: { uuid?: string }, slot: number) => unknown>;
  moveDialog?: MoveDialogPart;
  /** Makes the roll that a card's button offers, if it is one of this feature's. Any other is taken for a move. */
  rollOffered?(
    offer: RollOffer,
    pressed: { link: Link; dialog: boolean; text: string | undefined },
  ): Promise<Message | undefined> | undefined;
  /** What a card's button opens, by the name in its offer's `opens`. */
  opens?: Record<string, () => unknown>;
  /** Readers of roll links, by first word. `[[/check lore 9]]` calls `check("lore", ["9"])`, which throws if it is wrong. */
  links?: Record<string, (what: string, words: string[]) => RollLink<Actor>>;
  /** Asks characters for the roll that a link stands for. Without such a feature, links have no Ask button. */
  requestRoll?(options: object): Promise<unknown>;
  gmButtons?: GmButton[];
  /** Calls to add to `game.system.api`. */
  api?: Record<string, (...args: never[]) => unknown>;
}
