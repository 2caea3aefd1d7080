import type { ChatMessage } from "../../core/boot.ts";
import { ApplicationV2 } from "../applications/application.ts";
import type { Options } from "../applications/options.ts";
import { h } from "../dom.ts";

/** One message in a window of its own. It follows the message's `render`, and not the log's `updateMessage`. */
export class ChatPopout extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Options = { classes: ["chat-popout"], position: { width: 300 } };
  readonly message: ChatMessage;
  readonly #list = h("ol", { class: "chat-log plain themed theme-light" });

  constructor({ message, ...options }: Options & { message: ChatMessage }) {
    super(options);
    this.message = message;
  }

  override get title(): string {
    return this.message.isContentVisible ? (this.message.speaker.alias ?? "") : "";
  }

  override async _renderHTML(): Promise<unknown> {
    return this.message.renderHTML({ canDelete: false });
  }

  override _replaceHTML(result: HTMLElement, content: HTMLElement): void {
    if (this.#list.parentElement !== content) content.append(this.#list);
    this.#list.replaceChildren(result);
  }

  override async _onFirstRender(): Promise<void> {
    this.message.apps[this.id] = this;
  }

  override _onClose(): void {
    Reflect.deleteProperty(this.message.apps, this.id);
  }
}
