import type { Message } from "../../chat/seats.ts";

const SIDEBAR_SLIDE_MS = 300;

const popouts = new WeakMap<Message, foundry.applications.sidebar.apps.ChatPopout>();

async function findInLog(message: Message): Promise<Element | null> {
  const selector = `[data-message-id="${message.id}"]`;
  // A log that has a window of its own is the one that the user reads.
  const apart = ui.chat?.popout?.rendered && ui.chat.popout.element.querySelector(selector);
  if (apart) return apart;
  if (!ui.chat?.element?.querySelector(selector)) return null;
  ui.chat.activate();
  if (ui.sidebar && !ui.sidebar.expanded) {
    ui.sidebar.expand();
    // Scrolling to something that is still off screen would drag the whole interface sideways.
    await new Promise((resolve) => setTimeout(resolve, SIDEBAR_SLIDE_MS));
  }
  return ui.chat.element.querySelector(selector);
}

async function popOut(message: Message): Promise<Element> {
  // The typings make the options deeply partial, which no message satisfies.
  const popout = popouts.get(message) ?? new foundry.applications.sidebar.apps.ChatPopout({ message } as object);
  popouts.set(message, popout);
  await popout.render({ force: true });
  return popout.element;
}

/** Shows a card, in a window of its own if the log has not drawn it, and puts the focus on one of its asks. */
export async function jumpToCard(message: Message, key: string): Promise<void> {
  const frame = (await findInLog(message)) ?? (await popOut(message));
  const card = frame.querySelector<HTMLElement>(".tirada-card");
  if (!card) return;
  // The group, not its first button: a second press of Enter must not make the choice.
  const target = card.querySelector<HTMLElement>(`[data-ask="${CSS.escape(key)}"]`) ?? card;
  // In v14, the card may be in a detached window behind this one.
  card.ownerDocument.defaultView?.focus();
  target.tabIndex = -1;
  target.focus({ preventScroll: true });
  for (const element of [card, target]) element.scrollIntoView({ block: "nearest" });
  card.classList.add("sought");
}
