// Only a person's command changes an actor. So a card is marked as `owed` from the roll or the decision until its effects
// have landed, and a referee does nothing by itself for any other card. Without the mark, effects that once had to wait,
// or that an update made due, would land whenever somebody next joined or left.
import type { CardData } from "../data/card-data.ts";
import type { Card } from "../../engine/card/card.ts";
import { same } from "../../engine/card/play.ts";
import type { Message } from "../chat/seats.ts";

/** Whether a command is behind the work on `card`: one that the message is marked with, or a decision about to be stored. */
export function isOwed(message: Message, card: Card): boolean {
  const { owed, log } = message.system as CardData;
  return owed || !same(log, card.log);
}

/** Whether effects stay owed through a holdup. These only keep a command from reaching the GM, so it is delivered late. */
export function staysOwed(message: Message, card: Card, holdup: string | undefined): boolean {
  return (holdup === "blind" || holdup === "unseen" || holdup === "noGM") && isOwed(message, card);
}
