import { mainDocument } from "../../detached-windows.ts";
import { inWords, t } from "../../words.ts";
import { jumpToCard } from "./jump-to-card.ts";
import { keepClear } from "./keep-clear.ts";
import type { Preferences } from "./preferences.ts";
import type { WaitingList } from "./waiting-list.ts";

const PAGE = 10;

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

/** It has no frame, so it never takes the focus and Escape does not close it. */
export class WaitingPanel extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    id: "tirada-waiting",
    classes: ["tirada", "tirada-waiting"],
    window: { frame: false, positioned: false },
  };
  static override PARTS = { list: { template: "systems/tirada/templates/waiting.hbs", scrollable: ["ul"] } };

  readonly #list: WaitingList;
  readonly #preferences: Preferences;
  #most = PAGE;
  #showDismissed = false;
  #place: (() => void) | undefined;

  constructor(list: WaitingList, preferences: Preferences) {
    super();
    this.#list = list;
    this.#preferences = preferences;
  }

  protected override async _prepareContext(): Promise<object> {
    const { folded, dismissed } = this.#preferences;
    const total = this.#list.ids.size;
    const count = total - dismissed.size;
    const showDismissed = (this.#showDismissed &&= dismissed.size > 0);
    const shown = this.#list.newest(folded ? 0 : this.#most, ({ id }) => dismissed.has(id) === showDismissed);
    const older = (showDismissed ? dismissed.size : count) - shown.length;
    return {
      empty: !total,
      count,
      open: !folded,
      entries: shown.map(({ id, title, prompt, secret }) => ({
        id,
        // Foundry gives the focus back after a redraw by putting an element's id in a selector.
        slot: id.replace(/\W/g, "-"),
        title: inWords(title),
        prompt: inWords(prompt),
        secret,
        label: showDismissed ? t("waiting.restore", { title, prompt }) : t("waiting.dismiss", { title, prompt }),
        mark: showDismissed ? "↩" : "×",
      })),
      older: older > 0 && t("waiting.older", { count: older }),
      dismissed: dismissed.size > 0 && t("waiting.dismissed", { count: dismissed.size }),
      showDismissed,
    };
  }

  protected override _insertElement(element: HTMLElement): void {
    const page = mainDocument();
    (page.getElementById("ui-top") ?? page.body).append(element);
  }

  protected override async _onRender(): Promise<void> {
    (this.#place ??= keepClear(this.element))();
  }

  protected override _onClickAction(event: PointerEvent, control: HTMLElement): void {
    // The second half of a double click would land on the entry that has moved up.
    if (!event.button && event.detail < 2) void this.#act(control);
  }

  async #act(control: HTMLElement): Promise<void> {
    const { action, entry = "" } = control.dataset;
    const preferences = this.#preferences;
    if (action === "jump") {
      const [id = "", ...key] = entry.split(" ");
      const message = game.messages.get(id);
      return message && jumpToCard(message, key.join(" "), control.querySelector("strong")?.textContent ?? "");
    }
    if (action === "fold") preferences.folded = !preferences.folded;
    if (action === "dismiss" && !preferences.dismissed.delete(entry) && this.#list.ids.has(entry)) {
      preferences.dismissed.add(entry);
    }
    if (action === "dismissed") this.#showDismissed = !this.#showDismissed;
    if (action === "older") this.#most += PAGE;
    else if (action === "fold" || action === "dismissed") this.#most = PAGE;
    if (action === "fold" || action === "dismiss") void preferences.save();
    await this.render();
    const { activeElement, body } = this.element.ownerDocument;
    if (activeElement === body) this.element.querySelector("button")?.focus();
  }
}
