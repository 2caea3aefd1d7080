import { onEveryDocument } from "../applications/detached.ts";
import { closest } from "../dom.ts";

/** Where a system's markup goes. The playground's own controls keep their keys. */
const SYSTEM_MARKUP = ".message-content, #ui-top, .directory-footer, [data-application-part]";

/** The rule of `KeyboardManager#hasFocus`. */
function hasFocus(element: HTMLElement): boolean {
  const { keyboardFocus } = element.dataset;
  if (keyboardFocus === "" || keyboardFocus === "true") return true;
  return (
    keyboardFocus !== "false" && (element.isContentEditable || element.matches("input, select, textarea, form button"))
  );
}

/** Foundry binds Tab to cycling tokens and Space to pausing. Here they do nothing, but are taken just the same. */
export function watchKeybindings(): void {
  const onKey = (event: KeyboardEvent): void => {
    if (event.key !== "Tab" && event.key !== " ") return;
    if (closest(event, SYSTEM_MARKUP) && !hasFocus(event.target as HTMLElement)) event.preventDefault();
  };
  onEveryDocument((page) => page.defaultView?.addEventListener("keydown", onKey));
}
