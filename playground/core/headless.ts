import type { Data } from "../protocol";
import { boot, CompendiumCollection, game, type BootOptions } from "./boot";
import { strict } from "./strict";

export interface Notice {
  type: string;
  message: string;
}

function needsPage(name: string): () => never {
  return () => {
    throw new Error(`${name} needs a page, and this client is headless`);
  };
}

/** Enough for a system's sheets and dialogs to be declared. Drawing one throws, but a frameless panel is skipped. */
function inertApplications(): Data {
  class ApplicationV2 {
    static DEFAULT_OPTIONS: { window?: { frame?: boolean } } = {};
    async render(): Promise<this> {
      const { window } = (this.constructor as typeof ApplicationV2).DEFAULT_OPTIONS;
      return window?.frame === false ? this : needsPage("ApplicationV2#render")();
    }
  }
  class DocumentSheetV2 extends ApplicationV2 {}
  class DialogV2 extends ApplicationV2 {
    static wait = needsPage("DialogV2.wait");
    static input = needsPage("DialogV2.input");
    static prompt = needsPage("DialogV2.prompt");
    static confirm = needsPage("DialogV2.confirm");
  }
  return {
    instances: new Map(),
    api: { ApplicationV2, DocumentSheetV2, DialogV2, HandlebarsApplicationMixin: (base: unknown): unknown => base },
    sheets: { ActorSheetV2: class extends DocumentSheetV2 {}, ItemSheetV2: class extends DocumentSheetV2 {} },
    handlebars: { loadTemplates: async (): Promise<never[]> => [], renderTemplate: needsPage("renderTemplate") },
  };
}

/** Boots a client with no DOM. What it would have shown as notifications is added to `notices`. */
export function bootHeadless(options: Omit<BootOptions, "extension">, notices: Notice[]): Promise<void> {
  const notify =
    (type: string) =>
    (message: string, { localize, format }: { localize?: boolean; format?: Data } = {}): void => {
      const text = format ? game.i18n.format(message, format) : localize ? game.i18n.localize(message) : message;
      notices.push({ type, message: text });
    };
  const notifications = {
    info: notify("info"),
    success: notify("success"),
    warn: notify("warning"),
    error: notify("error"),
  };
  const ignore = (): void => {};
  Object.assign(CompendiumCollection.prototype, { render: ignore });
  return boot({
    ...options,
    extension: {
      applications: inertApplications(),
      ui: {
        notifications: strict("ui.notifications", notifications),
        chat: strict("ui.chat", { updateMessage: async (): Promise<void> => {} }),
        hotbar: strict("ui.hotbar", {
          get locked(): unknown {
            return game.settings.get("core", "hotbarLock");
          },
        }),
        tables: strict("ui.tables", { render: async (): Promise<void> => {} }),
      },
      globals: { Handlebars: strict("Handlebars", { registerHelper: ignore, registerPartial: ignore }) },
      renderMessage: needsPage("ChatMessage#renderHTML"),
    },
  });
}
