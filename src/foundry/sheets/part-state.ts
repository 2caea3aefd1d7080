/**
 * Foundry replaces a part's element when it redraws it, and restores only scrolling and the focus of a named field.
 * This carries over the rest of what a user was in the middle of.
 */

type TextField = HTMLInputElement | HTMLTextAreaElement;

const CONTROLS = "input, textarea, select, button, summary, a, [tabindex]";

/** Elements in a detached window are no instances of the main page's classes, so they are told by selector. */
function isTextField(element: Element): element is TextField {
  return element.matches("textarea, input:not([type=checkbox], [type=radio])");
}

/** Unlike `:focus`, this holds while the user looks at another browser window. */
function focusIn(part: HTMLElement): Element | undefined {
  const { activeElement } = part.ownerDocument;
  return activeElement && part.contains(activeElement) ? activeElement : undefined;
}

/** Like `querySelectorAll`, but the part's own element can be found too. */
function findAll<T extends Element>(part: Element, selector: string): T[] {
  return [...(part.matches(selector) ? [part as T] : []), ...part.querySelectorAll<T>(selector)];
}

function keyOf(element: Element): string {
  const row = element.closest<HTMLElement>("[data-id], [data-item-id]")?.dataset;
  const names = ["name", "data-action", "data-part"].map((name) => element.getAttribute(name));
  // `data-id` comes first, as a row can stay the same row while it gains or loses its item.
  return JSON.stringify([element.localName, row?.id ?? row?.itemId, ...names]);
}

/** The element of a fresh drawing that stands where this one stood. */
function twinOf<T extends Element>(element: T, prior: HTMLElement, fresh: HTMLElement): T | undefined {
  const key = keyOf(element);
  const alike = (part: HTMLElement): T[] => findAll<T>(part, element.localName).filter((each) => keyOf(each) === key);
  return alike(fresh)[alike(prior).indexOf(element)];
}

/** A browser reports no change for text that a script put in a field, so the field reports it when it is left. */
function saveWhenLeft(field: TextField): void {
  const report = (): void => {
    if (field.value !== field.defaultValue) field.dispatchEvent(new Event("change", { bubbles: true }));
  };
  field.addEventListener("blur", () => field.ownerDocument.activeElement !== field && report());
  (field as HTMLElement).addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing || field.matches("textarea")) return;
    event.preventDefault();
    report();
  });
}

/** Whether replacing a part would lose what cannot be copied: an open editor, or a number that is only "-" so far. */
export function isInUse(part: HTMLElement): boolean {
  const focused = focusIn(part);
  if (focused && isTextField(focused) && focused.validity.badInput) return true;
  return (
    part.querySelector("prose-mirror[toggled]:is([open], .active), prose-mirror:not([toggled]):focus-within") !== null
  );
}

/** Copies open folds and unsaved drafts to a fresh drawing, before it is put in the page. */
export function copyFoldsAndDrafts(prior: HTMLElement, fresh: HTMLElement): void {
  const anyStartsOpen = findAll(fresh, "details[open]").length > 0;
  for (const fold of findAll<HTMLDetailsElement>(prior, "details")) {
    // Most are closed, and stay so with no search for their twin.
    if (fold.open || anyStartsOpen) twinOf(fold, prior, fresh)?.toggleAttribute("open", fold.open);
  }
  for (const draft of prior.querySelectorAll<TextField | HTMLSelectElement>("[data-draft]")) {
    const twin = twinOf(draft, prior, fresh);
    if (!twin) continue;
    twin.value = draft.value;
    if ("selectedIndex" in twin && twin.selectedIndex < 0) twin.selectedIndex = 0;
  }
}

/** Notes the focus, the caret and any half-typed text. Call what it returns once the fresh drawing is in the page. */
export function noteFocus(prior: HTMLElement, fresh: HTMLElement): (() => void) | undefined {
  const focused = focusIn(prior);
  if (!focused) return undefined;
  const twin = twinOf(focused, prior, fresh);
  const target = twin?.matches(CONTROLS) && !twin.matches(":disabled") ? (twin as HTMLElement) : undefined;
  const focus = (): void => (target ?? fresh.closest<HTMLElement>("[tabindex]"))?.focus({ preventScroll: true });
  if (!target || !isTextField(focused) || !isTextField(target)) return focus;
  const { value, selectionStart, selectionEnd, selectionDirection, scrollTop, scrollLeft } = focused;
  const isDraft = focused.matches("[data-draft]");
  const typed = value !== focused.defaultValue && !target.readOnly;
  return () => {
    focus();
    if (typed) {
      // Emptied first, so that a number field, whose caret cannot be set, has it at the end.
      for (const text of ["", value]) target.value = text;
      if (!isDraft) saveWhenLeft(target);
    }
    if (selectionStart === null) return typed ? undefined : target.select();
    const end = value && selectionEnd === value.length ? target.value.length : selectionEnd;
    target.setSelectionRange(selectionStart, end, selectionDirection ?? undefined);
    target.scrollTo(scrollLeft, scrollTop);
  };
}
