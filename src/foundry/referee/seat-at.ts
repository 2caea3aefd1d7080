import type { SeatAtCard } from "../../engine/card/decide.ts";
import { seatOf, type Message } from "../chat/seats.ts";
import { authorOf } from "./clearance.ts";

/** A user's seat, with what decides whether they may take this whole card back. */
export function seatAt(message: Message, user: User.Implementation): SeatAtCard {
  return { ...seatOf(user), postedDiceless: authorOf(message) === user && !message._source.rolls.length };
}
