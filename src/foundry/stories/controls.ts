import { RollDialog } from "../roll/roll-dialog.ts";
import type { Message } from "../chat/seats.ts";
import { t } from "../words.ts";
import type { Faces } from "./fixed-dice.ts";
import type { Application, Stage } from "./stage.ts";
import { until } from "./until.ts";

export function find<T extends HTMLElement = HTMLElement>(
  within: () => Element | null | undefined,
  selector: string,
): Promise<T> {
  return until(selector, () => within()?.querySelector<T>(selector));
}

/** Clicks a control once it is there. It is looked for afresh each time, as a redraw replaces it. */
export async function press(within: () => Element | null | undefined, selector: string): Promise<void> {
  (await find(within, `${selector}:not(:disabled)`)).click();
}

/** Waits for a window of this class to open. */
export function windowOf<T extends Application>(Class: { prototype: T; name: string }): Promise<T> {
  const isOpen = (app: Application): app is T =>
    Object.prototype.isPrototypeOf.call(Class.prototype, app) && app.rendered;
  return until(Class.name, () => [...foundry.applications.instances.values()].find(isOpen));
}

/** A card as the chat log in the sidebar shows it. */
export function inLog({ id }: Message): () => Element | null | undefined {
  return () => ui.chat?.element.querySelector(`[data-message-id="${id}"] .tirada-card:not(:has([aria-pressed=true]))`);
}

/** Presses Roll in the open roll dialog, for the GM's eyes only, and gives the card that it posts. */
export async function rollInDialog(stage: Stage, ...faces: Faces): Promise<Message> {
  const dialog = await windowOf(RollDialog);
  const self = await find<HTMLOptionElement>(() => dialog.element, "option[value=selfroll]");
  self.selected = true;
  self.dispatchEvent(new Event("input", { bubbles: true }));
  const known = new Set(stage.messages());
  return stage.act(
    async () => {
      await press(() => dialog.element, "[type=submit]");
      return until("a new card", () => stage.messages().find((message) => !known.has(message)));
    },
    ...faces,
  );
}

/** For the `lacks` of a story that puts tokens on the canvas. */
export function lacksCanvas(): string | false {
  return !canvas?.initialized && t("selfTest.noCanvas");
}
