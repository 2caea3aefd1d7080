import { game, Hooks, Macro } from "../../core/boot.ts";
import { track } from "../activity.ts";
import { closest, h, refill } from "../dom.ts";
import { iconButton } from "../icon.ts";
import { droppedDocument, dropTarget, type DragData } from "../ux/drag.ts";
import { openMenu } from "../ux/menu.ts";
import { picture } from "./picture.ts";
import { redrawOn } from "./redraw-on.ts";

const SLOTS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

const macroIn = (slot: number): Macro | undefined => game.macros.get(String(game.user.hotbar[slot]));

export class Hotbar {
  readonly element = h("section", { id: "hotbar", "aria-label": "Hotbar" });

  get locked(): boolean {
    return game.settings.get("core", "hotbarLock") === true;
  }

  start(): void {
    const draw = (): void => refill(this.element, ...SLOTS.map((slot) => this.#slot(slot)), this.#lock());
    redrawOn(["User", "Macro"], draw);
    Hooks.on("clientSettingChanged", (key: string) => key === "core.hotbarLock" && draw());
    document.addEventListener("keydown", (event) => {
      const isTyping = closest(event, "input, textarea, select, [contenteditable]");
      if (isTyping || event.ctrlKey || event.metaKey || event.altKey || !/^\d$/.test(event.key)) return;
      void macroIn(Number(event.key) || 10)?.execute();
    });
  }

  #lock(): HTMLElement {
    const onclick = (): unknown => game.settings.set("core", "hotbarLock", !this.locked);
    const state = { "aria-pressed": String(this.locked), "data-key": "lock" };
    return iconButton(this.locked ? "lock" : "unlock", "Lock the hotbar", { ...state, onclick });
  }

  #slot(slot: number): HTMLElement {
    const macro = macroIn(slot);
    const label = `${slot % 10}: ${macro?.name ?? "empty. Drag a move here"}`;
    const oncontextmenu = (event: Event): void => {
      if (!macro || this.locked) return;
      event.preventDefault();
      openMenu(button, label, [{ label: "Clear the slot", run: () => game.user.assignHotbarMacro(null, slot) }]);
    };
    const names = { "aria-label": label, title: label, "data-slot": slot, "data-key": slot, tabindex: macro ? 0 : -1 };
    const drop = dropTarget((data) => track(this.#onDrop(data, slot)));
    const button = h(
      "button",
      { type: "button", ...names, ...drop, oncontextmenu, onclick: () => macro?.execute() },
      macro && picture(macro.img, macro.name),
      h("kbd", {}, String(slot % 10)),
    );
    return button;
  }

  async #onDrop(data: DragData, slot: number): Promise<void> {
    // As in Foundry, the hook is called even while the hotbar is locked.
    if (Hooks.call("hotbarDrop", this, data, slot) === false || this.locked) return;
    const dropped = await droppedDocument(data);
    if (!dropped) return;
    const command = `(await fromUuid(${JSON.stringify(dropped.uuid)})).sheet.render({ force: true });`;
    const opener = { name: `Display ${String(dropped.name)}`, type: "script", img: dropped.img, command };
    const macro = dropped instanceof Macro ? dropped : await Macro.implementation.create(opener);
    if (macro) await game.user.assignHotbarMacro(macro as Macro, slot);
  }
}
