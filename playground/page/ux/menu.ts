import { h } from "../dom.ts";

export interface MenuEntry {
  label: string;
  run: () => unknown;
  checked?: boolean;
  image?: HTMLElement;
}

/** Opens a menu beside a control. It closes on a choice, on Escape, and on a click elsewhere. */
export function openMenu(anchor: HTMLElement, label: string, entries: MenuEntry[]): void {
  const buttons = entries.map(({ label, run, checked, image }) => {
    const role = checked === undefined ? "menuitem" : "menuitemcheckbox";
    const onclick = (): unknown => {
      menu.hidePopover();
      return run();
    };
    return h("button", { type: "button", role, "aria-checked": checked?.toString(), onclick }, image, label);
  });
  const menu = h("div", { class: "pg-menu", role: "menu", popover: "auto", "aria-label": label }, ...buttons);
  menu.addEventListener("toggle", () => menu.matches(":popover-open") || menu.remove());
  menu.addEventListener("keydown", (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    buttons.at((buttons.findIndex((button) => button === event.target) + step) % buttons.length)?.focus();
  });
  const page = anchor.ownerDocument;
  const { innerWidth, innerHeight } = page.defaultView ?? window;
  (page.querySelector("main") ?? page.body).append(menu);
  anchor.focus();
  menu.showPopover();
  const { left, bottom } = anchor.getBoundingClientRect();
  menu.style.left = `${Math.max(0, Math.min(left, innerWidth - menu.offsetWidth - 8))}px`;
  menu.style.top = `${Math.max(0, Math.min(bottom, innerHeight - menu.offsetHeight - 8))}px`;
  buttons[0]?.focus();
}
