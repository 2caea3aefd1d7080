import { onEveryDocument, watchWindowInUse } from "../detached-windows.ts";

/**
 * Foundry takes Tab to cycle tokens and Space to pause, unless the focus is on a field or on a button in a form. Cards,
 * links and folds are in no form, so they claim the keyboard here. They claim only those two keys, so that the hotbar
 * and every other binding still work.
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
