import { findActor } from "../data/find-actor.ts";
import type { Seat } from "../../engine/card/ask.ts";

export type Message = ChatMessage.Implementation;

export function seatOf(user: User.Implementation): Seat {
  return {
    id: user.id ?? "",
    gm: user.isGM,
    owns: (uuid) => findActor(uuid)?.testUserPermission(user, "OWNER") ?? false,
  };
}

/** Whether a user may read a card: Foundry's `isContentVisible`, for any user. */
export function canRead(message: Message, user: User.Implementation): boolean {
  const whisper: (string | null)[] = message.whisper;
  if (message.blind && !user.isGM) return false;
  return !whisper.length || whisper.includes(user.id) || message.author?.id === user.id;
}

export function gmCanRead(message: Message): boolean {
  return game.users.some((user) => user.isGM && canRead(message, user));
}

/** The user whose client carries out a card's commands: the active GM or, with none online, the card's author. */
export function refereeOf(message: Message | undefined): User.Implementation | undefined {
  return game.users.activeGM ?? (message?.author?.active ? message.author : undefined);
}
