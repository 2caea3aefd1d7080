import { expect, test } from "vitest";
import { closeWindows } from "./close-windows.ts";
import { openTable } from "./table.ts";
import { run } from "./verbs.ts";

test("a double click acts once, on a sheet, the party's sheet, the hotbar and a link", async () => {
  const table = await openTable({ table: "guardian" });
  const gm = await table.join("GM");
  const { page } = gm;
  const posted = async (act) => {
    const before = await run(gm, "game.messages.size");
    await act();
    await table.idle();
    return (await run(gm, "game.messages.size")) - before;
  };
  /** The first half's card has landed by the time of the second. */
  const slowly = (control) => async () => {
    await control.click();
    await table.idle();
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
  };
  const withShift = (control) => () => control.dblclick({ modifiers: ["Shift"] });

  const party = await gm.openSheet("The party");
  expect(await posted(slowly(party.getByRole("button", { name: "Long rest" })))).toBe(1);
  await party.locator("[data-action=tick][data-id=investigation][data-by='1']").dblclick();
  await table.idle();
  expect(await run(gm, `game.actors.getName("The party").system.clocks.investigation.value`)).toBe(2);
  await closeWindows(gm);

  const sheet = await gm.openSheet("Warden");
  const move = sheet.locator("[data-item-id]").filter({ hasText: "Negotiate" }).first();
  const roll = move.locator("[data-action=roll]").first();
  expect(await posted(withShift(roll))).toBe(1);
  // Some touch screens do not count taps.
  expect(
    await posted(() =>
      sheet.locator("[data-action=roll][data-id='guardian.rest']").evaluate((it) => (it.click(), it.click())),
    ),
  ).toBe(1);
  await roll.dblclick();
  await table.idle();
  expect(await page.locator(".tirada-roll-dialog").count()).toBe(1);
  const slot = page.locator(`#hotbar [data-slot="1"]`);
  await move.locator("[data-action=hotbar]").dispatchEvent("click");
  await table.idle();
  await closeWindows(gm);
  expect(await posted(withShift(slot))).toBe(1);

  await gm.select("Warden");
  await gm.say("[[/move guardian.negotiate]]");
  expect(await posted(withShift(gm.card().locator("[data-follow=roll]").first()))).toBe(1);

  const twice = `[1, 2].map(() => game.system.api.rollItem(game.actors.getName("Warden").items.getName("Negotiate").uuid))`;
  await page.evaluate(`addEventListener("click", () => ${twice}, { once: true })`);
  expect(await posted(() => page.locator(`#hotbar [data-slot="5"]`).click())).toBe(2);
});

test.each([
  ["dungeon", "Fighter", "Make camp"],
  ["eidos", "Breo", "Take a turn"],
])("in %s, a double click on %s's %s posts one card", { tags: "release" }, async (name, actor, action) => {
  const table = await openTable({ table: name });
  const gm = await table.join("GM");
  await gm.dice({ d6: [6, 6, 6, 6] });
  await (await gm.openSheet(actor)).getByRole("button", { name: action, exact: true }).dblclick({ delay: 60 });
  await table.idle();
  expect(await run(gm, "game.messages.size")).toBe(1);
});
