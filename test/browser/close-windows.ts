import type { Locator } from "playwright-core";
import type { Seat } from "./table.ts";

/** Closes a tab's windows, but for the one to keep. Each window that stays open is redrawn, and slows later tests. */
export async function closeWindows(seat: Seat, keep?: Locator) {
  const kept = JSON.stringify((await keep?.getAttribute("id")) ?? "");
  await seat.page.evaluate(`Promise.all([...foundry.applications.instances.values()]
    .filter((app) => app.hasFrame && app.id !== ${kept})
    .map((app) => app.close({ animate: false }))).then(() => {})`);
}
