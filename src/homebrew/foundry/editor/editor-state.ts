/** What the editor keeps across a redraw, besides the focus and the scroll position that Foundry keeps. */
export interface EditorState {
  /** Whether each fold is open, by its name. */
  folds?: Map<string | undefined, boolean>;
  /** The field that the user is typing in. */
  typingIn?: HTMLElement;
  hadFocus?: boolean;
}

const TYPED_FIELD = "textarea[name], input[name]:not([type=checkbox])";

function foldsIn(part: HTMLElement): HTMLDetailsElement[] {
  return [...part.querySelectorAll<HTMLDetailsElement>("details[data-id]")];
}

export function readState(part: HTMLElement): EditorState {
  const focused = part.ownerDocument.activeElement as HTMLElement | null;
  const hadFocus = part.contains(focused);
  return {
    folds: new Map(foldsIn(part).map((fold) => [fold.dataset.id, fold.open])),
    hadFocus,
    ...(hadFocus && focused?.matches(TYPED_FIELD) && { typingIn: focused }),
  };
}

/** The old field takes the new one's place, since a script can read neither the caret nor a lone "-" in a number field. */
function keepField(part: HTMLElement, field: HTMLElement): void {
  const fresh = part.querySelector(`#${field.id}`);
  if (!fresh?.matches(TYPED_FIELD)) return;
  for (const name of ["placeholder", "aria-invalid", "aria-describedby"]) {
    const value = fresh.getAttribute(name);
    if (value === null) field.removeAttribute(name);
    else field.setAttribute(name, value);
  }
  fresh.replaceWith(field);
  field.focus({ preventScroll: true });
}

export function restoreState(part: HTMLElement, { folds, typingIn, hadFocus }: EditorState): void {
  for (const fold of foldsIn(part)) fold.open = folds?.get(fold.dataset.id) ?? fold.open;
  // If what had the focus is gone, the keyboard stays in this part. Otherwise Foundry moves the focus on from here.
  if (hadFocus) part.focus({ preventScroll: true });
  if (typingIn) keepField(part, typingIn);
}
