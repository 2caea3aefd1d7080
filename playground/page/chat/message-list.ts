import { game, isV14 } from "../../core/boot.ts";
import type { ChatMessage } from "../../core/boot.ts";
import { track } from "../activity.ts";
import { closest, h } from "../dom.ts";
import { openMessageMenu } from "./message-menu.ts";

// Foundry's batch is 100; a smaller one shows sooner whether a system relies on old cards being drawn.
const BATCH_SIZE = 25;

const inOrder = (): ChatMessage[] => game.messages.contents.toSorted((a, b) => a.timestamp - b.timestamp);

/** The messages of a log. Only the latest batch is drawn at first, so a system cannot count on finding a card in the page. */
export class MessageList {
  readonly #list = h("ol", { class: "chat-log plain themed theme-light" });
  readonly element = h("div", { class: "chat-scroll", tabindex: 0, role: "log", "aria-label": "Messages" }, this.#list);
  /** The ids of the messages that are drawn, or would be if this user could see them. */
  readonly #loaded = new Set<string | null>();
  #queue: Promise<unknown> = Promise.resolve();
  #following = true;

  async start(): Promise<void> {
    this.#list.addEventListener("click", (event) => closest(event, "[data-message-menu]") && this.#onMenu(event));
    this.#list.addEventListener("contextmenu", (event) => this.#onMenu(event));
    new ResizeObserver(() => this.#following && this.scrollBottom()).observe(this.#list);
    await this.renderBatch();
    this.scrollBottom();
    this.element.addEventListener("scroll", () => this.#onScroll());
  }

  scrollBottom(): void {
    this.#following = true;
    this.element.scrollTop = this.element.scrollHeight;
  }

  post(message: ChatMessage): Promise<void> {
    this.#loaded.add(message.id);
    if (message.isAuthor) this.#following = true;
    return this.#enqueue(() => (message.visible ? this.#add(message) : undefined));
  }

  /** As in Foundry, a message that the list lacks is added, whether or not this user should see it. */
  update(message: ChatMessage): Promise<void> {
    const redraw = async (): Promise<void> => {
      this.#loaded.add(message.id);
      if (!this.#find(message)) return this.#add(message);
      const element = (await message.renderHTML()) as HTMLElement;
      this.#find(message)?.replaceWith(element);
    };
    // v13 does not wait for a message that is still being drawn, and so shows it twice.
    return isV14() ? this.#enqueue(redraw) : track(redraw());
  }

  remove(message: ChatMessage): Promise<void> {
    return this.#enqueue(() => this.#find(message)?.remove());
  }

  renderBatch(size = BATCH_SIZE): Promise<void> {
    return this.#enqueue(async () => {
      let drawn = 0;
      for (const message of inOrder().reverse()) {
        if (drawn === size) break;
        if (this.#loaded.has(message.id)) continue;
        this.#loaded.add(message.id);
        if (!message.visible) continue;
        drawn++;
        const fromBottom = this.element.scrollHeight - this.element.scrollTop;
        // One broken card must not hide the rest of the log.
        await this.#add(message).catch(reportError);
        this.element.scrollTop = this.element.scrollHeight - fromBottom;
      }
    });
  }

  async #add(message: ChatMessage): Promise<void> {
    const element = (await message.renderHTML()) as HTMLElement;
    const messages = inOrder();
    if (!messages.includes(message)) return;
    const next = messages.slice(messages.indexOf(message) + 1).find((later) => this.#find(later));
    this.#list.insertBefore(element, next ? this.#find(next) : null);
  }

  #find(message: ChatMessage): Element | null {
    return this.#list.querySelector(`:scope > [data-message-id="${message.id}"]`);
  }

  #enqueue(step: () => Promise<void> | void): Promise<void> {
    const done = this.#queue.then(step);
    this.#queue = done.catch(() => undefined);
    return track(done);
  }

  #onScroll(): void {
    const { scrollTop, scrollHeight, clientHeight } = this.element;
    this.#following = scrollHeight - scrollTop - clientHeight < 40;
    if (scrollTop < 100 && !this.#following) void this.renderBatch();
  }

  #onMenu(event: Event): void {
    const card = closest(event, "[data-message-id]");
    const message = game.messages.get(card?.dataset.messageId ?? "");
    const anchor = card?.querySelector<HTMLElement>("[data-message-menu]");
    if (!message || !anchor) return;
    event.preventDefault();
    openMessageMenu(anchor, message);
  }
}
