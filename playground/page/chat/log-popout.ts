import type { ChatMessage } from "../../core/boot.ts";
import { ApplicationV2 } from "../applications/application.ts";
import type { Options } from "../applications/options.ts";
import { MessageList } from "./message-list.ts";

/** `ui.chat.popout`: a second log, in a window. */
export class LogPopout extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Options = {
    id: "chat-popout",
    window: { title: "Chat log" },
    position: { width: 330, height: 600 },
  };
  list: MessageList | undefined;

  override async _renderHTML(): Promise<void> {}

  override _replaceHTML(_result: unknown, content: HTMLElement): void {
    content.replaceChildren((this.list ??= new MessageList()).element);
  }

  override async _onFirstRender(): Promise<void> {
    await this.list?.start();
  }

  override _onClose(): void {
    this.list = undefined;
  }

  async updateMessage(message: ChatMessage): Promise<void> {
    if (!this.list) throw new TypeError("The popped-out chat log is closed, and has no element to update.");
    await this.list.update(message);
  }
}
