import type { Page } from "playwright-core";
import { SHOTS } from "../run-options.ts";

/**
 * With no graphics card, painting is a fifth of a tab's work. A transparent page is laid out, focused and clicked like
 * any other, but Chromium does not paint it.
 */
export async function leaveUnpainted(page: Page) {
  if (SHOTS) return;
  await page.addInitScript(`{
    globalThis.unpainted = new CSSStyleSheet();
    unpainted.replaceSync("html { opacity: 0 }");
    document.adoptedStyleSheets.push(unpainted);
  }`);
}

/** Runs a check that needs the page's real colours. */
export async function whilePainted<T>(page: Page, check: () => Promise<T>) {
  const paint = (on: boolean) => page.evaluate(`if (globalThis.unpainted) unpainted.disabled = ${on}`);
  await paint(true);
  return check().finally(() => paint(false));
}
