import { expect, test } from "vitest";
import { openTable } from "./table.ts";
import { button, run, valueOf } from "./verbs.ts";

test("the GM is told which cards rest on a hit, and may keep them all or take them all back", async () => {
  const table = await openTable();
  const gm = await table.join("GM");
  const full = await valueOf(gm, "Fighter");
  await run(gm, `api.applyDamage([actor("Fighter")], 8, { pierce: true })`);
  await run(
    gm,
    `api.rollMove(actor("Fighter"), "dungeon.supplies").then((card) => api.decide(card, { option: "heal" }))`,
  );
  await table.idle();
  const withdraw = gm.page.locator(".tirada-card .withdraw").first();

  await gm.press(withdraw);
  expect(await (await gm.window()).locator(".window-content li").allInnerTexts()).toEqual([
    expect.stringMatching(/^Fighter: .*upplies/),
  ]);
  await gm.screenshot("take-back");
  await gm.press(button(await gm.window(), "Keep it"));
  expect(await valueOf(gm, "Fighter")).toBe(full - 3);

  await gm.press(withdraw);
  await gm.press(button(await gm.window(), "Take them all back"));
  expect(await valueOf(gm, "Fighter")).toBe(full);
});
