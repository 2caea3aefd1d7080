const TAG = "tirada-placed";

const waiting = new WeakMap<Element, () => void>();

/** Calls back once an element is put in a page. No hook tells of that, but the browser tells a custom element. */
export function onPlaced(element: Element, callback: () => void): void {
  if (!customElements.get(TAG)) {
    customElements.define(
      TAG,
      class extends HTMLElement {
        connectedCallback(): void {
          this.remove();
          waiting.get(this)?.();
        }
      },
    );
  }
  waiting.set(element.appendChild(document.createElement(TAG)), callback);
}
