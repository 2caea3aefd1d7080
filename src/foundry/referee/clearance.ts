import type { CardData } from "../data/card-data.ts";
import type { Card } from "../../engine/card/card.ts";
import type { Message } from "../chat/seats.ts";

/** Cards that a player has written to since a GM last set their `cleared`. */
const rewritten = new WeakSet<Message>();

/** The players who posted a card under another user's name. Foundry is believed to refuse that, but does not say so. */
const impostors = new WeakMap<Message, User.Implementation>();

function isGM(userId: string | null | undefined): boolean {
  return game.users.get(userId ?? "")?.isGM === true;
}

function notePoster(message: Message, userId: string | null | undefined): void {
  const poster = game.users.get(userId ?? "");
  if (poster && !poster.isGM && poster !== message.author) impostors.set(message, poster);
}

/**
 * A card's author can write anything to it, `cleared` included, so what counts is who wrote. The server records only
 * the last writer, and a GM who reveals a card just after a player rewrote it would hide that. So each write is noted.
 */
export function watchWriters(): void {
  for (const message of game.messages) {
    const { lastModifiedBy, createdTime, modifiedTime } = message._stats;
    if (!isGM(lastModifiedBy)) rewritten.add(message);
    if (createdTime === modifiedTime) notePoster(message, lastModifiedBy);
  }
  Hooks.on("createChatMessage", (message, _options, userId) => {
    if (!isGM(userId)) rewritten.add(message);
    notePoster(message, userId);
  });
  Hooks.on("updateChatMessage", (message, changes, _options, userId) => {
    if (!isGM(userId)) rewritten.add(message);
    else if (foundry.utils.getProperty(changes, "system.cleared") !== undefined) rewritten.delete(message);
    if (isGM(userId) && "author" in changes) impostors.delete(message);
  });
}

/** The user whose rights a card has: whoever really posted it. */
export function authorOf(message: Message): User.Implementation | null {
  return impostors.get(message) ?? message.author;
}

/** Whether a GM's referee has cleared this round. The mark counts only if no player has written to the card since. */
export function isCleared(message: Message, card: Card): boolean {
  const trusted = isGM(message._stats.lastModifiedBy) && !rewritten.has(message);
  return trusted && (message.system as CardData).cleared === card.round;
}

/** Whether a card holds a mark that does not count now, and would after a write by a GM and a reload. */
export function hasFalseMark(message: Message, card: Card): boolean {
  return ((message.system as CardData).cleared ?? -1) >= card.round && !isCleared(message, card);
}
