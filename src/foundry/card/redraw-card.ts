import type { Message } from "../chat/seats.ts";

/** The v13 typings of the chat log are a stub. dnd5e and Draw Steel both call `updateMessage`. */
interface Log {
  element: HTMLElement | null;
  popout?: Log | null | undefined;
  updateMessage(message: Message): Promise<void>;
}

const isLog = (app: unknown): app is Log => typeof app === "object" && app !== null && "updateMessage" in app;

/** Draws a card again wherever it is showing, and nowhere else. */
export async function redrawCard(message: Message): Promise<void> {
  // The log knows nothing of a message in a window of its own.
  message.render();
  const chat: unknown = ui.chat;
  if (!message.visible || !isLog(chat)) return;
  // A log that lacks the message would add it. The sidebar's passes the call on to its pop-out.
  const log = [chat, chat.popout].find((each) => each?.element?.querySelector(`[data-message-id="${message.id}"]`));
  try {
    await log?.updateMessage(message);
  } catch (error) {
    // Some v14 builds redraw the card, then throw on reaching a pop-out that has been closed.
    if (!chat.popout || chat.popout.element) throw error;
  }
}
