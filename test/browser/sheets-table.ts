import type { Locator } from "playwright-core";
import type { Seat } from "./table.ts";

/** Runs code in a tab with `actor` bound to the actor of that name. */
export function withActor<T = unknown>(seat: Seat, name: string, code: string) {
  return seat.page.evaluate<T>(`(async (actor) => (${code}))(game.actors.getName(${JSON.stringify(name)}))`);
}

export async function update(seat: Seat, name: string, changes: object) {
  await withActor(seat, name, `void (await actor.update(${JSON.stringify(changes)}))`);
}

export const titles = (sheet: Locator, list: "moves" | "gear") =>
  sheet.locator(`[data-part=${list}] .title`).allInnerTexts();

export const row = (sheet: Locator, name: string) =>
  sheet.locator("[data-item-id]").filter({ has: sheet.page().locator(".title").getByText(name, { exact: true }) });

export const button = (within: Locator, name: string) => within.getByRole("button", { name, exact: true });

export async function enter(seat: Seat, field: Locator, text: string) {
  await field.fill(text);
  await seat.press(field, "Tab");
}

/** Opens one of a sheet's tabs, by its id, without moving the focus. */
export const showTab = (sheet: Locator, tab: string) => sheet.locator(`.tabs [data-tab=${tab}]`).dispatchEvent("click");
