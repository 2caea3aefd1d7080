function isElement(node: Node): node is Element {
  return node.nodeType === Node.ELEMENT_NODE;
}

function isSelect(element: Element): element is HTMLSelectElement {
  return element.matches("select");
}

/** Unlike `:focus`, this holds while the user looks at another browser window. */
function isFocused(element: Element): boolean {
  return element.ownerDocument.activeElement === element;
}

function keyOf(element: Element): string {
  // A skill's row stays the same row when it gains or loses its item.
  const names = ["name", element.hasAttribute("data-id") ? "data-id" : "data-item-id", "data-action", "data-part"];
  return [element.localName, ...names.map((name) => element.getAttribute(name))].join();
}

function copyAttributes(shown: Element, fresh: Element): void {
  for (const name of new Set([...shown.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    // What is unfolded is the reader's business.
    if (name === "open" || value === shown.getAttribute(name)) continue;
    if (value === null) shown.removeAttribute(name);
    else shown.setAttribute(name, value);
  }
}

function patchChildren(shown: Element, fresh: Element): void {
  const spare = [...shown.children];
  const nodes = [...fresh.childNodes].map((node) => {
    const index = isElement(node) ? spare.findIndex((each) => keyOf(each) === keyOf(node)) : -1;
    return index < 0 ? node : patch(spare.splice(index, 1)[0] as Element, node as Element);
  });
  const kept = new Set<Node>(nodes);
  for (const node of [...shown.childNodes]) if (!kept.has(node)) node.remove();
  let next = shown.firstChild;
  for (const node of nodes) {
    if (node === next) next = node.nextSibling;
    else shown.insertBefore(node, next);
  }
}

function patch(shown: Element, fresh: Element): Element {
  if (shown.matches("prose-mirror")) {
    const same = ["data-saved", "disabled"].every((name) => shown.getAttribute(name) === fresh.getAttribute(name));
    return same || shown.matches("[open], .active") ? shown : fresh;
  }
  if (shown.matches("[data-draft]")) {
    copyAttributes(shown, fresh);
    if (isSelect(shown)) {
      const { value } = shown;
      patchChildren(shown, fresh);
      shown.value = value;
      if (shown.selectedIndex < 0) shown.selectedIndex = 0;
    }
    return shown;
  }
  // Selects and text areas share the members that are used here.
  const field = shown.matches("input, textarea, select") ? (shown as HTMLInputElement) : undefined;
  const { value, checked } = fresh as HTMLInputElement;
  const typing =
    field && isFocused(field) && !field.matches("select, [type=checkbox]") && field.value !== field.defaultValue;
  copyAttributes(shown, fresh);
  patchChildren(shown, fresh);
  if (field?.type === "checkbox") field.checked = checked;
  else if (field && !typing && field.value !== value) field.value = value;
  return shown;
}

/**
 * Makes a sheet match a fresh drawing of it without replacing its elements. Replacing them would save half-typed text,
 * close an open editor, and swallow a click that began before the redraw.
 */
export function redraw(shown: HTMLElement, fresh: HTMLElement): void {
  const { activeElement } = shown.ownerDocument;
  const focused = shown.contains(activeElement) ? (activeElement as HTMLElement) : null;
  patchChildren(shown, fresh);
  if (focused && !isFocused(focused)) (focused.isConnected ? focused : shown).focus({ preventScroll: true });
}
