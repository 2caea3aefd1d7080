import type { Message } from "../chat/seats.ts";
import { warnOnRefusal } from "../notify.ts";
import { visibilityOf } from "../version.ts";
import { choose } from "./choose.ts";
import { askAndUndo, confirmLater } from "./confirm-undo.ts";
import { orWithLaterCards } from "../referee/later-cards.ts";
import { whilePressed } from "./pressed-buttons.ts";

async function act(message: Message, button: HTMLElement, event: MouseEvent): Promise<unknown> {
  const { tirada: action, option = "", decision = "" } = button.dataset;
  if (action === "all") {
    // A block's button stands for that button of each of its targets. Undoing starts from the last.
    const each = [...(button.closest(".block")?.querySelectorAll<HTMLElement>(`[data-all="${option}"]:enabled`) ?? [])];
    for (const one of option === "undo" ? each.reverse() : each) if ((await act(message, one, event)) === false) break;
    return undefined;
  }
  if (action === "undo") return askAndUndo(message, decision);
  if (action === "resume") return orWithLaterCards(message, { resume: true }, confirmLater);
  if (action === "showToGM") return message.update({ whisper: [game.user.id, ...visibilityOf("gmroll").whisper] });
  const ask = button.closest<HTMLElement>("[data-ask]");
  const text = ask?.querySelector("input")?.value;
  const choice = { ask: ask?.dataset.ask ?? "", option, ...(text && { text }) };
  return orWithLaterCards(message, choice, confirmLater, () => choose(message, { ...choice, dialog: !event.shiftKey }));
}

/** Puts the focus back on a card that was redrawn under it, so that the keyboard does not lose its place. */
function refocus(message: Message, log: Element | null): void {
  if (!log || log.ownerDocument.activeElement !== log.ownerDocument.body) return;
  log.querySelector<HTMLElement>(`[data-message-id="${message.id}"] .tirada-card`)?.focus({ preventScroll: true });
}

export async function onCardClick(message: Message, event: MouseEvent): Promise<void> {
  const button = (event.target as Element).closest<HTMLElement>("button[data-tirada]");
  const card = button?.closest(".tirada-card");
  // The second half of a double click may land on whatever the redrawn card has put in that place.
  if (!button || !card || event.detail > 1) return;
  const log = card.closest("[data-message-id]")?.parentElement ?? null;
  await whilePressed(message, card, button, () => warnOnRefusal(() => act(message, button, event)));
  setTimeout(() => refocus(message, log), 100);
}
