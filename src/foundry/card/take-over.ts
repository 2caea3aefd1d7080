import type { Message } from "../chat/seats.ts";
import { cardOf } from "../data/card-data.ts";
import { keepPlace } from "./keep-place.ts";
import { onPlaced } from "./on-placed.ts";
import { redrawCard } from "./redraw-card.ts";

/** The latest drawing of each message in each list that shows it: the log, its pop-out, the floating cards, a window. */
const drawings = new WeakMap<Message, WeakMap<Element, Element>>();

/**
 * v13 gives a redrawn floating card the opacity that the first one had before it faded in, and no age, so that it never
 * leaves. Its age starts again here, as Dice So Nice does it, which leaves time to read what has changed.
 */
function keepAfloat(html: HTMLElement): void {
  html.style.opacity = "";
  Object.assign(html, { hidden: false, _lifeSpan: 0 });
}

/** Differs after each update of a card. */
export function revisionOf(message: Message): string {
  const card = cardOf(message);
  return [message._stats.modifiedTime, card?.log.length, card?.round].join();
}

/**
 * Once Foundry puts a card's new drawing in the page, gives it the focus and typed text of the drawing that it replaces.
 * `revision` is the card's when the drawing was begun. If the card has changed since, it is drawn again.
 */
export function takeOver(message: Message, html: HTMLElement, revision: string): void {
  const takePlaceFrom = keepPlace(message, html);
  onPlaced(html, () => {
    const list = html.parentElement;
    if (!list) return;
    const lists = drawings.get(message) ?? new WeakMap<Element, Element>();
    const old = lists.get(list);
    drawings.set(message, lists.set(list, html));
    // Foundry cannot pass an update on to a drawing that it has yet to place.
    if (revision !== revisionOf(message)) queueMicrotask(() => void redrawCard(message));
    if (!old) return;
    // v13 shows a message twice if it is updated while it is first being drawn.
    if (old.parentElement === list) old.remove();
    takePlaceFrom(old);
    if (list.closest("#chat-notifications")) queueMicrotask(() => keepAfloat(html));
  });
}
