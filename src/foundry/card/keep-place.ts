import type { Message } from "../chat/seats.ts";
import { controlKey } from "./control-key.ts";
import { showPresses } from "./pressed-buttons.ts";

/** The drawing of each card that the user last worked in: in a log, floating over the canvas, or in a window of its own. */
const touched = new WeakMap<Message, Element>();

const CONTROLS = ".tirada-card :is(button, input, summary)";

// `instanceof` is false for an element in a detached window.
const isInput = (element: Element | undefined): element is HTMLInputElement => element?.localName === "input";

function carryOver(old: Element, fresh: Element, focused: Element | null): void {
  const twins = new Map([...fresh.querySelectorAll<HTMLElement>(CONTROLS)].map((each) => [controlKey(each), each]));
  let next = fresh.querySelector<HTMLElement>(".tirada-card");
  for (const control of old.querySelectorAll<HTMLElement>(CONTROLS)) {
    const twin = twins.get(controlKey(control));
    if (control.matches("[open] > summary")) twin?.parentElement?.setAttribute("open", "");
    if (isInput(control) && isInput(twin)) {
      twin.value = control.value;
      twin.setSelectionRange(control.selectionStart, control.selectionEnd);
    }
    if (control === focused && twin?.matches(":not(:disabled)")) next = twin;
  }
  const { activeElement, body } = fresh.ownerDocument;
  if (old.contains(focused) && activeElement === body) next?.focus({ preventScroll: true });
}

/**
 * Foundry replaces a message to redraw it. Call this before it does, and the result afterwards, to hand typed text, open
 * folds, pressed buttons and the focus on to the new drawing.
 */
export function keepPlace(message: Message, fresh: Element): (old: Element) => void {
  fresh.addEventListener("focusin", () => touched.set(message, fresh));
  const focused = touched.get(message)?.ownerDocument.activeElement ?? null;
  return (old) => {
    showPresses(message, fresh);
    carryOver(old, fresh, focused);
  };
}
