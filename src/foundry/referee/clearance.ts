// Before a GM's referee applies a batch that it has found permitted, it stores the batch's number in the card's
// `cleared` field. If that referee is interrupted, the next one can finish the batch without asking the GM again.
// Foundry lets a message's author write that field too, so this file decides when it can be trusted.
import type { CardData } from "../data/card-data.ts";
import type { Card } from "../../engine/card/card.ts";
import type { Message } from "../chat/seats.ts";

export const NOT_CLEARED = -1;

/** Cards that a player has written to since a GM last set their `cleared`. */
const writtenByPlayer = new WeakSet<Message>();

/** Who posted each card that names another user as its author. Foundry does not document that it refuses these. */
const realPosters = new WeakMap<Message, User.Implementation>();

function isGM(userId: string | null | undefined): boolean {
  return game.users.get(userId ?? "")?.isGM === true;
}

function notePoster(message: Message, userId: string | null | undefined): void {
  const poster = game.users.get(userId ?? "");
  if (poster && !poster.isGM && poster !== message.author) realPosters.set(message, poster);
}

/** Until a message is first updated, its last writer is its poster. */
function noteStoredPoster(message: Message): void {
  const { lastModifiedBy, createdTime, modifiedTime } = message._stats;
  if (createdTime === modifiedTime) notePoster(message, lastModifiedBy);
}

/**
 * An update replaces `lastModifiedBy`, the only record of who posted a card under another's name. So a GM's update also
 * corrects the name. A player's cannot, and for that this returns false.
 */
export function keepPoster(message: Message, changes: object): boolean {
  if (!realPosters.has(message)) noteStoredPoster(message);
  const poster = authorOf(message);
  if (poster === message.author) return true;
  if (!("author" in changes)) Object.assign(changes, { author: poster?.id });
  return game.user.isGM;
}

/**
 * Notes who makes each write to a card. `_stats.lastModifiedBy` is not enough: if a player forged `cleared` and a GM
 * then revealed the card, the GM would be its last writer.
 */
export function watchWriters(): void {
  for (const message of game.messages) {
    if (!isGM(message._stats.lastModifiedBy)) writtenByPlayer.add(message);
    noteStoredPoster(message);
  }
  Hooks.on("createChatMessage", (message, _options, userId) => {
    if (!isGM(userId)) writtenByPlayer.add(message);
    notePoster(message, userId);
  });
  Hooks.on("updateChatMessage", (message, changes, _options, userId) => {
    if (!isGM(userId)) writtenByPlayer.add(message);
    else if (foundry.utils.getProperty(changes, "system.cleared") !== undefined) writtenByPlayer.delete(message);
    if (isGM(userId) && "author" in changes) realPosters.delete(message);
  });
}

/** The user who really posted a card. The card acts with that user's rights. */
export function authorOf(message: Message): User.Implementation | null {
  return realPosters.get(message) ?? message.author;
}

/** The part of a card's update that clears a batch. It is empty for a player, who cannot clear anything. */
export function clearance(round: number): { cleared?: number } {
  return game.user.isGM ? { cleared: round } : {};
}

/** Whether a GM has cleared the card's current batch, and no player has written to the card since. */
export function isCleared(message: Message, card: Card): boolean {
  const trusted = isGM(message._stats.lastModifiedBy) && !writtenByPlayer.has(message);
  return trusted && (message.system as CardData).cleared === card.round;
}

/** Whether `cleared` names this batch or a later one with no GM behind it. After a GM's write and a reload, it would count. */
export function hasUntrustedClearance(message: Message, card: Card): boolean {
  return ((message.system as CardData).cleared ?? NOT_CLEARED) >= card.round && !isCleared(message, card);
}
