import { cardOf } from "../data/card-data.ts";
import type { Card } from "../../engine/card/card.ts";
import { diceSeen, isAnimating } from "./dice-so-nice.ts";

type Message = ChatMessage.Implementation;

/** How many of each message's rolls, and of its card's dice, this user has seen land. */
const landed = new WeakMap<Message, { rolls: number; dice: number }>();
const listeners: ((message: Message) => void)[] = [];

const count = (message: Message): { rolls: number; dice: number } => ({
  rolls: message.rolls.length,
  dice: cardOf(message)?.dice.length ?? 0,
});

/** Whether this user is still watching some of a card's 3D dice, so that nothing may tell them the result. */
export function isTumbling(message: Message | undefined): boolean {
  return message !== undefined && isAnimating(message) && (landed.get(message)?.rolls ?? 0) < message.rolls.length;
}

/**
 * A card without the dice that this user is still watching, nor the answers that other cards are still rolling for it.
 * Gives nothing if there are none. A new card needs no help, as Dice So Nice hides it whole.
 */
export function beforeLanding(message: Message, card: Card): Card | undefined {
  const seen = isTumbling(message) ? landed.get(message) : undefined;
  const log = card.log.filter((decision) => !("linked" in decision && isTumbling(game.messages.get(decision.id))));
  if (!seen && log.length === card.log.length) return undefined;
  return { ...card, log, dice: card.dice.slice(0, seen?.dice) };
}

/** Calls back each time that a card stops tumbling for this user. */
export function onDiceLanded(listener: (message: Message) => void): void {
  listeners.push(listener);
}

async function follow(message: Message): Promise<void> {
  const thrown = count(message);
  // Dice So Nice marks the message in the same hook, and its turn may come after ours.
  await Promise.resolve();
  const watched = isTumbling(message);
  if (watched) await diceSeen(message.id ?? "");
  landed.set(message, thrown);
  if (watched) for (const listener of listeners) listener(message);
}

export function watchDice(): void {
  for (const message of game.messages) landed.set(message, count(message));
  for (const hook of ["createChatMessage", "updateChatMessage"] as const) {
    Hooks.on(hook, (message: Message) => void (cardOf(message) && follow(message)));
  }
}
