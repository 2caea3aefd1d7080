import { expect, test } from "vitest";
import { row } from "./sheets-table.ts";
import { openTable } from "./table.ts";
import { button, run } from "./verbs.ts";

test("a locked hotbar takes nothing, by a drop or from a sheet's button, and says why", async () => {
  const player = await (await openTable()).join("Player 1");
  const sheet = await player.openSheet("Fighter");
  const move = (name) => row(sheet, name);
  const slot = player.page.locator(`#hotbar [data-slot="1"]`);
  const lock = button(player.page, "Lock the hotbar");
  const held = () => run(player, "[game.user.hotbar, game.macros.map(({ name }) => name)]");
  await player.drag(move("Defend"), slot);
  const before = await held();

  await player.press(lock);
  await player.drag(move("Volley"), slot);
  await player.press(move("Volley").locator("summary"));
  await player.press(button(move("Volley"), "Add to hotbar"));
  await player.drag(player.entry(await player.sidebar("Actors"), "Fighter"), slot);
  expect(await held()).toEqual(before);
  expect(await player.notices()).toEqual(Array(2).fill("The hotbar is locked. Unlock it first."));

  await player.press(lock);
  await player.drag(move("Volley"), slot);
  expect(await slot.getAttribute("aria-label")).toBe("1: Volley");
});
