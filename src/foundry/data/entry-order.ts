import { cardOf } from "./card-data.ts";

let latest = 0;

function note(message: ChatMessage.Implementation): void {
  for (const { order = 0 } of cardOf(message)?.ledger ?? []) {
    if (Number.isSafeInteger(order) && order > latest) latest = order;
  }
}

/** Keeps count of the ledgers' entries card by card, so that nothing after start-up reads the whole log. */
export function watchEntryOrder(): void {
  for (const message of game.messages) note(message);
  Hooks.on("createChatMessage", note);
  Hooks.on("updateChatMessage", note);
}

/** The `order` of entries that are recorded now. It is a count, because users' clocks disagree. */
export function nextOrder(): number {
  return latest + 1;
}
