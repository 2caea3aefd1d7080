import { onEveryDocument, watchWindowInUse } from "../detached-windows.ts";

/**
 * Foundry takes Tab to cycle tokens and Space to pause, unless the focus is on a field or on a button in a form. That
 * leaves out cards, links and folds. They claim those two keys alone, so the hotbar and every other binding still work.
 */
export function registerKeyboard(): void {
  watchWindowInUse();
  onEveryDocument((page) => {
    const claim = ({ key }: KeyboardEvent): void => {
      const focused = page.activeElement;
      if (!focused?.closest(".tirada")) return;
      focused.toggleAttribute(
        "data-keyboard-focus",
        key === "Tab" || (key === " " && focused.matches("button, summary")),
      );
    };
    page.addEventListener("keydown", claim, true);
  });
}
