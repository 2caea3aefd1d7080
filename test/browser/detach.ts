import type { Locator } from "playwright-core";
import type { Seat } from "./table.ts";

/** Runs something that opens a browser window, and gives the application that fills it. */
export async function inNewWindow(from: Locator, open: () => Promise<unknown>) {
  const [popup] = await Promise.all([from.page().waitForEvent("popup"), open()]);
  popup.setDefaultTimeout(20_000);
  const app = popup.locator(".application").first();
  await app.waitFor();
  return app;
}

/** Presses Detach in a window's header, as v14 has it, and gives that window in its new place. */
export async function detach(seat: Seat, app: Locator) {
  await app.locator("[data-action=toggleControls]").press("Enter");
  return inNewWindow(app, () => seat.press(app.locator("[data-action=detach]")));
}
