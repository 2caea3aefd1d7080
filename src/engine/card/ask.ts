import type { Ref } from "../actor-snapshot.ts";
import type { World } from "../world.ts";
import type { Text } from "../text.ts";
import type { Facts } from "./card.ts";

/** Whose choice it is: the GM's alone, or that of an actor's owners, for whom the GM can always act. */
export type Chooser = "gm" | Ref;

/** What a user typed or pointed at along with a choice. */
export interface Input {
  text?: string;
  targets?: Ref[];
}

/** A choice that is made by rolling, on a card of its own. */
export interface RollOffer {
  actor: string;
  /** A move's id, or that of something else that a feature can roll. */
  what: string;
  /** What the roll is started with, such as its attribute. */
  preset?: Record<string, string | number | boolean>;
}

/** One button of an open choice. */
export interface Offer {
  id: string;
  label: Text;
  /** Who may take it, if that is not the ask's `by`. */
  by?: Chooser;
  /** Stored with the decision, if it is taken. */
  facts?: Facts;
  /** Why it cannot be taken just now. */
  barred?: Text | undefined;
  /** Taking it tells the player something, so only the GM can undo it. */
  reveals?: boolean | undefined;
  roll?: RollOffer;
  /** Pressing it opens something, and decides nothing. A feature says what each name opens. */
  opens?: string;
  /** It needs input, which `read` turns into facts, or refuses. */
  needs?: "text" | "targets";
  read?: (input: Input) => Facts;
}

/** A choice that is open. */
export interface Ask {
  key: string;
  by: Chooser;
  prompt: Text;
  /** `options` are sentences, one to a row; `buttons` share a row; a `menu` is small and quiet. */
  style: "options" | "buttons" | "menu";
  /** Only its prompt shows until that is pressed. */
  folded?: boolean;
  /** Nobody is waited for: the card is finished without it. */
  optional?: boolean;
  /** Though it is optional, the waiting panel lists it for whoever can take one of its offers. */
  invites?: boolean;
  /** What the card says that it is waiting for, in place of the name of `by`. */
  waitsFor?: Text;
  /** Only GMs know that it is open. */
  secret?: boolean;
  /** It has a text box, with this hint. */
  field?: Text | undefined;
  /** A pick on another card can settle it in this actor's favour. */
  grantable?: Ref | undefined;
  /** For options that are not on offer, by id: the reason to give to someone who asks for one. */
  refuses?: Record<string, Text>;
  /**
   * Why its moment has passed, if it has. The card then shows this in place of the ask, nobody is waited for, and a
   * choice is refused with it. Compare ids that the card stored, such as that of a state's level: "is she drowning?"
   * would come true again the next time that she drowns.
   */
  passed?: ((world: World) => Text | undefined) | undefined;
  offers(world: World): Offer[];
}

/** A user, as far as the rules care. */
export interface Seat {
  id: string;
  gm: boolean;
  owns(uuid: string): boolean;
}

export function mayChoose(seat: Seat, chooser: Chooser): boolean {
  return seat.gm || (chooser !== "gm" && seat.owns(chooser.uuid));
}
