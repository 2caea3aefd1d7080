import { isV14 } from "../../core/boot.ts";
import type { ChatMessage } from "../../core/boot.ts";
import { h } from "../dom.ts";

const TICK_MS = 500;

/** Foundry keeps a floating card's age, in milliseconds, on its element. */
type FloatingCard = HTMLElement & { _lifeSpan?: number };

const draw = async (message: ChatMessage): Promise<FloatingCard> =>
  (await message.renderHTML({ canDelete: false, canClose: true })) as HTMLElement;

/** The new messages that float over the table for a while, when no log is in view. */
export class FloatingCards {
  readonly #list = h("ol", { class: "chat-log plain themed theme-light" });
  readonly element = h("aside", { id: "chat-notifications", "aria-label": "New messages" }, this.#list);

  start(duration: () => number): void {
    setInterval(() => {
      if (this.#list.matches(":hover")) return;
      for (const card of this.#list.querySelectorAll<FloatingCard>(":scope > li")) {
        // A card that has lost its age never grows old.
        card._lifeSpan = Number(card._lifeSpan) + TICK_MS;
        if (card._lifeSpan >= duration()) card.remove();
      }
    }, TICK_MS);
  }

  async post(message: ChatMessage): Promise<void> {
    const card = Object.assign(await draw(message), { _lifeSpan: 0 });
    this.#list.append(card);
    if (!isV14()) card.style.opacity = "0";
    card.animate({ opacity: [0, 1] }, { duration: 250, fill: "forwards" });
  }

  /** v13 hands on the opacity but not the animation that overrode it, and forgets the age. */
  async update(message: ChatMessage): Promise<void> {
    if (!this.#find(message)) return;
    const card = await draw(message);
    const prior = this.#find(message);
    if (!prior) return;
    if (isV14()) card._lifeSpan = prior._lifeSpan ?? 0;
    else card.style.opacity = prior.style.opacity;
    prior.replaceWith(card);
  }

  remove(message: ChatMessage): void {
    this.#find(message)?.remove();
  }

  clear(): void {
    this.#list.replaceChildren();
  }

  #find(message: ChatMessage): FloatingCard | null {
    return this.#list.querySelector(`:scope > [data-message-id="${message.id}"]`);
  }
}
