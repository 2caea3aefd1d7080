type Child = Node | string | null | undefined | false;
type Attribute = string | number | boolean | null | undefined | ((event: never) => unknown);

/** Builds an element. `on…` attributes are listeners, and strings among the children are always text. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, Attribute> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value as EventListener);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value != null) element.setAttribute(name, String(value));
  }
  element.append(...children.filter((child) => child != null && child !== false));
  return element;
}

export function parseHTML(html: string): DocumentFragment {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content;
}

export function serialize(fragment: DocumentFragment): string {
  const template = document.createElement("template");
  template.content.append(fragment);
  return template.innerHTML;
}

/** In place of `instanceof`, which is false in a detached window. */
export function isElement<Tag extends keyof HTMLElementTagNameMap>(
  node: EventTarget | null,
  tag: Tag,
): node is HTMLElementTagNameMap[Tag] {
  return (node as Element | null)?.localName === tag;
}

export function closest(event: Event, selector: string): HTMLElement | null {
  return (event.target as Partial<Element> | null)?.closest?.<HTMLElement>(selector) ?? null;
}

/** Replaces an element's children, and keeps the focus on the control with the same `data-key`. */
export function refill(element: HTMLElement, ...children: Child[]): void {
  const { activeElement } = element.ownerDocument;
  const key = element.contains(activeElement) && activeElement?.getAttribute("data-key");
  element.replaceChildren(...children.filter((child) => child != null && child !== false));
  if (key) element.querySelector<HTMLElement>(`[data-key="${CSS.escape(key)}"]`)?.focus();
}
