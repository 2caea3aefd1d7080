import { game, Hooks, isV14 } from "../../core/boot.ts";
import type { ChatMessage } from "../../core/boot.ts";
import { track } from "../activity.ts";
import { h } from "../dom.ts";
import { saveDataToFile } from "../ux/save-file.ts";
import { chatInput } from "./chat-input.ts";
import { FloatingCards } from "./floating-cards.ts";
import { LogPopout } from "./log-popout.ts";
import { MessageList } from "./message-list.ts";

function saveLog(): void {
  const entries = game.messages.contents.map((message) => message.export());
  saveDataToFile(entries.join("\n---------------------------\n"), "text/plain", "chat-log.txt");
}

const tool = (label: string, onclick: () => unknown): HTMLElement => h("button", { type: "button", onclick }, label);

/** `ui.chat`. */
export class ChatLog {
  static NOTIFY_DURATION = 5000;

  readonly #list = new MessageList();
  readonly #floating = new FloatingCards();
  readonly #toggle = tool("Hide chat", () => this.#show(!this.#expanded));
  readonly element = h(
    "aside",
    { id: "chat", "aria-label": "Chat" },
    h(
      "div",
      { class: "pg-chat-tools" },
      tool("Save log", saveLog),
      tool("Pop out", () => this.renderPopout()),
      this.#toggle,
    ),
    this.#list.element,
    chatInput(this),
  );
  /** `ui.sidebar`. The log has a column of its own here, and that is what collapses. */
  readonly sidebar = { expanded: true, expand: (): void => this.#show(true), collapse: (): void => this.#show(false) };
  /** It is kept once it has been closed, as in Foundry. */
  popout: LogPopout | undefined;
  rendered = false;

  get #expanded(): boolean {
    return this.sidebar.expanded;
  }

  get #lists(): MessageList[] {
    return this.popout?.list ? [this.#list, this.popout.list] : [this.#list];
  }

  async start(): Promise<void> {
    Hooks.on("createChatMessage", (message: ChatMessage) => {
      for (const list of this.#lists) void list.post(message);
      this.notify(message);
    });
    Hooks.on("updateChatMessage", (message: ChatMessage) => {
      if (message.visible) void this.#redraw(message);
      else this.#remove(message);
    });
    Hooks.on("deleteChatMessage", (message: ChatMessage) => this.#remove(message));
    this.element.after(this.#floating.element);
    this.#floating.start(() => ChatLog.NOTIFY_DURATION);
    await this.#list.start();
    this.rendered = true;
  }

  activate(): void {
    this.#show(true);
    this.element.scrollIntoView({ block: "nearest" });
  }

  scrollBottom(): void {
    this.#list.scrollBottom();
  }

  renderBatch(size?: number): Promise<void> {
    return this.#list.renderBatch(size);
  }

  renderPopout(): Promise<LogPopout> {
    return (this.popout ??= new LogPopout()).render({ force: true });
  }

  notify(message: ChatMessage): void {
    if (message.visible && !this.#expanded && !this.popout?.rendered) void track(this.#floating.post(message));
  }

  async updateMessage(message: ChatMessage): Promise<void> {
    await this.#redraw(message);
    // Some v14 builds go on to the pop-out though it has been closed, and throw.
    if (isV14() && !this.popout?.list) await this.popout?.updateMessage(message);
  }

  #redraw(message: ChatMessage): Promise<unknown> {
    return track(Promise.all([...this.#lists, this.#floating].map((each) => each.update(message))));
  }

  #remove(message: ChatMessage): void {
    for (const each of [...this.#lists, this.#floating]) void each.remove(message);
  }

  #show(expanded: boolean): void {
    if (expanded === this.#expanded) return;
    this.sidebar.expanded = expanded;
    this.element.classList.toggle("collapsed", !expanded);
    this.#toggle.textContent = expanded ? "Hide chat" : "Show chat";
    this.#floating.clear();
    this.scrollBottom();
  }
}
