/** The usual longest gap between the halves of a double click. */
const DOUBLE_MS = 500;

interface Press {
  event: Event;
  what: string;
  isSecond: boolean;
  /** The click that came next, on anything. */
  next?: Event;
}

let last: Press | undefined;

/**
 * Whether a click or a key is the second half of a double press, or a held key. `what` names the thing pressed, as its
 * element may have been redrawn in between. A call that no press led to, such as a module's, is never one.
 */
export function isSecondPress(what: string, event: Event | undefined = globalThis.event): boolean {
  if (!event || !["click", "keydown"].includes(event.type)) return false;
  // One macro may roll several things.
  if (last?.event === event) return last.isSecond;
  const { detail, isTrusted, key, repeat, timeStamp, view } = event as KeyboardEvent;
  // Nobody presses Enter twice out of habit. The browser does not count the hotbar's keys, or taps on some screens.
  const isEnter = key ? key === "Enter" : isTrusted && !detail;
  const follows = !isEnter && last?.what === what && (last.next ?? event) === event;
  const isSecond = detail > 1 || repeat || (follows && Math.abs(timeStamp - (last?.event.timeStamp ?? 0)) < DOUBLE_MS);
  const press: Press = (last = { event, what, isSecond });
  view?.addEventListener("click", (next) => (press.next = next), { capture: true, once: true });
  return isSecond;
}
