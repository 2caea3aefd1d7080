function isSameRow(prior: Element, fresh: Element): boolean {
  const shape = prior.getAttribute("data-shape");
  return shape ? shape === fresh.getAttribute("data-shape") : prior.isEqualNode(fresh);
}

/**
 * Brings a part up to date by replacing only the rows that have changed, so that a caret, an open list or a half-made
 * click survives. A field's row says in `data-shape` all that it is, apart from what the user has entered.
 */
export function patchPart(prior: HTMLElement, fresh: HTMLElement): void {
  const focused = prior.ownerDocument.activeElement;
  const hadFocus = prior.contains(focused);
  const unused = new Set(prior.children);
  const rows = [...fresh.children].map(
    (row) => [...unused].find((each) => isSameRow(each, row) && unused.delete(each)) ?? row,
  );
  for (const row of unused) row.remove();
  rows.forEach((row, index) => row === prior.children[index] || prior.insertBefore(row, prior.children[index] ?? null));
  if (!hadFocus || prior.ownerDocument.activeElement === focused) return;
  const twins = [...prior.querySelectorAll<HTMLElement>("[name], [type=submit]")].filter(
    (each) => each.getAttribute("name") === focused?.getAttribute("name"),
  );
  (twins.find((each) => each.matches(":checked")) ?? twins[0])?.focus({ preventScroll: true });
}
