import { onEveryDocument } from "../applications/detached.ts";
import { closest } from "../dom.ts";
import { game } from "../../core/boot.ts";

/** Foundry shows `data-tooltip` in a tooltip of its own; the browser's is enough here. */
export function watchTooltips(): void {
  const show = (event: Event): void => {
    const element = closest(event, "[data-tooltip], [data-tooltip-text]");
    if (!element) return;
    const { tooltip, tooltipText } = element.dataset;
    element.title = tooltipText ?? (tooltip ? game.i18n.localize(tooltip) : (element.ariaLabel ?? ""));
  };
  onEveryDocument((page) => page.addEventListener("pointerover", show));
}
