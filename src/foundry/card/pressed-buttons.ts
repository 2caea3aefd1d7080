import type { Message } from "../chat/seats.ts";
import { controlKey } from "./control-key.ts";

/** For each card, the buttons that are waiting for an answer, by key, with the drawings that show each as pressed. */
const presses = new WeakMap<Message, Map<string, Set<Element>>>();

/**
 * Marks the buttons in one drawing of a card that are waiting for an answer, and says whether it has any. The card's
 * other buttons are then locked. `aria-disabled` does that, as `disabled` would take the focus off the button.
 */
export function showPresses(message: Message, drawing: Element): boolean {
  const pending = presses.get(message);
  if (!pending) return false;
  const buttons = [...drawing.querySelectorAll<HTMLElement>("button[data-tirada]")];
  const pressed = buttons.filter((button) => pending.get(controlKey(button))?.add(drawing));
  for (const button of buttons) {
    button.ariaPressed = pressed.includes(button) ? "true" : null;
    button.ariaDisabled = pressed.length ? "true" : null;
  }
  return pressed.length > 0;
}

/**
 * Shows a button as pressed, at once and until `action` is over. It does nothing while another of the card's buttons
 * shows as pressed. Once a redraw has removed that one, the user can make their next choice without waiting.
 */
export async function whilePressed(
  message: Message,
  drawing: Element,
  button: HTMLElement,
  action: () => Promise<unknown>,
): Promise<void> {
  if (showPresses(message, drawing)) return;
  const pending = presses.get(message) ?? new Map<string, Set<Element>>();
  const [key, drawings] = [controlKey(button), new Set<Element>()];
  presses.set(message, pending.set(key, drawings));
  showPresses(message, drawing);
  try {
    await action();
  } finally {
    pending.delete(key);
    for (const each of drawings) showPresses(message, each);
  }
}
