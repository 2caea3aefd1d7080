/** A press can lose its end, as when a menu opens under it. */
const LONGEST_PRESS_MS = 1500;

/**
 * Watches for what a redraw would cut short: a click or a press of Space that has begun, and a character that is being
 * composed. The function that it returns waits until those are over.
 */
export function watchGestures(element: HTMLElement): () => Promise<unknown> {
  const begun = new Set<Promise<void>>();

  function waitFor(endings: string[], limit?: number): void {
    const listening = new AbortController();
    const over = new Promise<void>((resolve) => {
      // The click comes after the release, in the same task.
      const end = (): void => void setTimeout(resolve);
      for (const type of endings) {
        element.ownerDocument.addEventListener(type, end, { capture: true, signal: listening.signal });
      }
      if (limit) setTimeout(resolve, limit);
    });
    begun.add(over);
    void over.then(() => {
      listening.abort();
      begun.delete(over);
    });
  }

  element.addEventListener("pointerdown", ({ button, target }) => {
    if (!button && !(target as Element).closest("select")) waitFor(["pointerup", "pointercancel"], LONGEST_PRESS_MS);
  });
  element.addEventListener("keydown", ({ key, target }) => {
    if (key === " " && (target as Element).matches("button, summary, [type=checkbox]"))
      waitFor(["keyup"], LONGEST_PRESS_MS);
  });
  element.addEventListener("compositionstart", () => waitFor(["compositionend", "focusout"]));
  return () => Promise.all(begun);
}
