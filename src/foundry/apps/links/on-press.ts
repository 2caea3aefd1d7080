import { isSecondPress } from "../../double-press.ts";

/** Makes an anchor work as a button. Enriched text has no real ones, as Foundry disables them on a read-only sheet. */
export function onPress(anchor: HTMLElement, act: (event: MouseEvent | KeyboardEvent) => unknown): void {
  const listener = (event: MouseEvent | KeyboardEvent): void => {
    if ("key" in event && event.key !== "Enter" && event.key !== " ") return;
    // Otherwise Space would also pause the game, and a click would open or close the fold around the anchor.
    event.preventDefault();
    event.stopPropagation();
    if (!isSecondPress(anchor.textContent, event)) act(event);
  };
  anchor.addEventListener("click", listener);
  anchor.addEventListener("keydown", listener);
}
