import type { Card } from "../../engine/card/card.ts";
import type { Message } from "../chat/seats.ts";

/** An update that is needed: a message, and the card that it should hold. */
export interface Revision {
  message: Message;
  card: Card;
}
