import { cardOf } from "../data/card-data.ts";
import { findOpenCardsWith } from "../data/snapshot-of.ts";
import { derive, isSettled } from "../../engine/card/derive.ts";
import { answersTo, linkRevision } from "../referee/links.ts";
import type { Message } from "./seats.ts";

// Kept up to date card by card, so that nothing after start-up reads the whole log.
const unsettled = new Set<Message>();
const asking = new Set<Message>();

/** The cards with dice, effects or a link outstanding. */
export function unsettledCards(): Message[] {
  return [...unsettled];
}

/** The cards that are waiting for somebody to choose. */
export function askingCards(): Message[] {
  return [...asking];
}

function forget(message: Message): void {
  unsettled.delete(message);
  asking.delete(message);
}

function review(message: Message): void {
  const card = cardOf(message);
  forget(message);
  try {
    const play = card && derive(card);
    if (play && (!isSettled(play) || linkRevision(message))) unsettled.add(message);
    if (play?.asks.some(({ optional }) => !optional)) asking.add(message);
  } catch {
    // A card that cannot be read does nothing, and says so when it is drawn.
  }
}

/** Finds the open cards, and calls `onWork` whenever one comes to have work outstanding. */
export function watchCards(onWork: (message: Message) => void): void {
  const changed = (message: Message): void => {
    const card = cardOf(message);
    for (const each of [message, ...(card ? answersTo(card) : [])]) {
      review(each);
      if (unsettled.has(each)) onWork(each);
    }
  };
  findOpenCardsWith(() =>
    askingCards()
      .sort((a, b) => a.timestamp - b.timestamp)
      .flatMap((message) => {
        const card = cardOf(message);
        return card && !message.blind ? [{ id: message.id ?? "", card }] : [];
      }),
  );
  for (const message of game.messages) review(message);
  Hooks.on("createChatMessage", changed);
  Hooks.on("updateChatMessage", changed);
  Hooks.on("deleteChatMessage", forget);
}
