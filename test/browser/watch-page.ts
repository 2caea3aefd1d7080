import type { Page } from "playwright-core";
import { isDeprecation } from "../run-options.ts";

/** Runs in the page. It watches every change, so that a key shown only for a moment is caught too. */
function reportRawKeys() {
  const seen = new Set<string>();
  const scan = (node: Node) => {
    const owner = node.nodeType === Node.ELEMENT_NODE ? (node as Element) : node.parentElement;
    if (!owner || owner.closest("head")) return;
    const labelled = [owner, ...owner.querySelectorAll("[aria-label], [title], [placeholder], [alt]")];
    const labels = labelled.flatMap((element) =>
      ["aria-label", "title", "placeholder", "alt"].map((name) => element.getAttribute(name)),
    );
    for (const key of [node.textContent, ...labels].join(" ").match(/(TIRADA|TYPES)\.[\w.-]+/g) ?? []) {
      if (!seen.has(key)) console.error(`Raw translation key: ${key}`);
      seen.add(key);
    }
  };
  const observer = new MutationObserver((changes) => {
    for (const { type, target, addedNodes } of changes)
      (type === "childList" ? [...addedNodes] : [target]).forEach(scan);
  });
  const watch = (page: Document) =>
    observer.observe(page, { subtree: true, childList: true, characterData: true, attributeFilter: ["aria-label"] });
  watch(document);
  // A blank window loads no page, and so does not run this script.
  const { open } = window;
  window.open = (...args) => {
    const opened = open.apply(window, args);
    if (opened) watch(opened.document);
    return opened;
  };
}

/**
 * Reports console errors, deprecation warnings, uncaught errors, failed requests and raw translation keys, in this tab
 * and in every window that it opens.
 */
export async function watchPage(page: Page, report: (problem: string) => void) {
  const context = page.context();
  context.on("console", (message) => {
    const [type, text] = [message.type(), message.text()];
    if (type === "error" || (type === "warning" && isDeprecation(text))) report(text);
  });
  context.on("weberror", (thrown) => report(thrown.error().stack || thrown.error().message));
  context.on("response", (response) => response.status() >= 400 && report(`${response.status()} ${response.url()}`));
  context.on("requestfailed", (request) => {
    const reason = request.failure()?.errorText;
    // A reload or a redraw abandons requests in flight.
    if (reason !== "net::ERR_ABORTED") report(`${reason} ${request.url()}`);
  });
  await context.addInitScript(`{ const __name = (value) => value; (${reportRawKeys})(); }`);
}
