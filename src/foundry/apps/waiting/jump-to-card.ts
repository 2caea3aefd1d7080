import type { Message } from "../../chat/seats.ts";

const SIDEBAR_SLIDE_MS = 300;

/** The one window that the panel has opened. The next card takes its place. */
let opened: { message: Message; popout: foundry.applications.sidebar.apps.ChatPopout } | undefined;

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

async function popOut(message: Message, title: string): Promise<Element> {
  class TitledPopout extends foundry.applications.sidebar.apps.ChatPopout {
    override get title(): string {
      return title;
    }
  }
  // The typings make the options deeply partial, which no message satisfies.
  const { popout } = (opened ??= { message, popout: new TitledPopout({ message } as object) });
  await popout.render({ force: true });
  return popout.element;
}

/** Shows a card, in a window of its own if the log has not drawn it, and puts the focus on one of its asks. */
export async function jumpToCard(message: Message, key: string, title: string): Promise<void> {
  if (opened?.message !== message) {
    void opened?.popout.close();
    opened = undefined;
  }
  const frame = (await findInLog(message)) ?? (await popOut(message, title));
  const card = frame.querySelector<HTMLElement>(".tirada-card");
  if (!card) return;
  // The group, not its first button: a second press of Enter must not make the choice.
  const ask = card.querySelector<HTMLElement>(`[data-ask="${CSS.escape(key)}"]`);
  const forAll = ask?.querySelector("[data-all]")?.closest(".block")?.querySelector<HTMLElement>(".for-all");
  const target = forAll ?? ask ?? card;
  target.closest("details")?.setAttribute("open", "");
  // In v14, the card may be in a detached window behind this one.
  card.ownerDocument.defaultView?.focus();
  target.tabIndex = -1;
  target.focus({ preventScroll: true });
  for (const element of [card, target]) element.scrollIntoView({ block: "nearest" });
  card.classList.add("sought");
}
