import { beforeAll, expect, test } from "vitest";
import { closeWindows } from "./close-windows.ts";
import { button, row, titles, withActor } from "./sheets-table.ts";
import { openTable } from "./table.ts";

let table, gm, player, sheet;
const messages = () => player.page.evaluate("game.messages.size");
const slot = (number) => player.page.locator(`#hotbar [data-slot="${number}"]`);

beforeAll(async () => {
  table = await openTable();
  [gm, player] = [await table.join("GM"), await table.join("Player 1")];
  sheet = await player.openSheet("Fighter");
});

test("a move dropped twice is offered a refresh, and never copied", async () => {
  const pack = await player.openPack("dungeon-moves");
  const ids = () =>
    withActor(player, "Fighter", `actor.items.filter((it) => it.system.moveId === "dungeon.melee").map((it) => it.id)`);
  await withActor(player, "Fighter", `void (await actor.items.getName("Melee").delete())`);
  await player.drag(player.entry(pack, "Melee"), sheet);
  const first = await ids();
  expect(first).toHaveLength(1);
  await withActor(player, "Fighter", `void (await actor.items.getName("Melee").update({ name: "Bash" }))`);
  for (const answer of ["Cancel", "Refresh"]) {
    await player.drag(player.entry(pack, "Melee"), sheet);
    expect(await titles(sheet, "moves")).toContain("Bash");
    await player.press(button(await player.window(), answer));
  }
  expect(await ids()).toEqual(first);
  expect(await titles(sheet, "moves")).toContain("Melee");
});

test("an item dropped on its own sheet is reordered, never cloned or deleted", async () => {
  const [moves, gear] = [await titles(sheet, "moves"), await titles(sheet, "gear")];
  await player.drag(row(sheet, "Volley"), row(sheet, moves[0]));
  await player.drag(row(sheet, "Shield"), row(sheet, "Volley"));
  await player.drag(row(sheet, "Shield"), sheet);
  expect(await titles(sheet, "moves")).toEqual(["Volley", ...moves.filter((name) => name !== "Volley")]);
  expect(await titles(sheet, "gear")).toEqual(gear);
  await player.press(row(sheet, moves[0]).locator("summary"));
  await player.press(button(row(sheet, moves[0]), "Move up"));
  expect((await titles(sheet, "moves")).slice(0, 2)).toEqual([moves[0], "Volley"]);
});

test("one press rolls a move, and Shift skips the dialog", async () => {
  const before = await messages();
  await player.press(row(sheet, "Persuade").locator(".face"), "Shift+Enter");
  await expect.poll(messages).toBe(before + 1);
  expect(await player.card().innerText()).toContain("Persuade");
});

test("a move on the hotbar is one macro that rolls with no token selected, and warns once the move is gone", async () => {
  await player.drag(row(sheet, "Recall"), slot(1));
  await player.drag(row(sheet, "Recall"), slot(2));
  expect(await player.page.evaluate("game.macros.map(({ name, img }) => [name, img])")).toEqual([
    ["Recall", "systems/tirada/assets/icons/dungeon/recall.svg"],
  ]);
  const before = await messages();
  await player.select();
  await player.page.evaluate("game.macros.contents[0].execute({ event: { shiftKey: true } })");
  await table.idle();
  expect(await player.card().innerText()).toMatch(/Fighter[^]*Recall/);

  await withActor(player, "Fighter", `void (await actor.items.getName("Recall").delete())`);
  const notices = (await player.notices()).length;
  await player.press(slot(2));
  expect(await player.notices()).toHaveLength(notices + 1);
  expect(await messages()).toBe(before + 1);
});

test("a move reaches the hotbar without a pointer", async () => {
  await player.press(row(sheet, "Defend").locator("summary"));
  await player.press(button(row(sheet, "Defend"), "Add to hotbar"));
  expect(
    await player.page
      .locator("#hotbar")
      .getByRole("button", { name: /Defend/ })
      .count(),
  ).toBe(1);
});

test("a monster attacks from its sheet", async () => {
  await gm.target("Fighter");
  const before = await messages();
  await gm.press((await gm.openSheet("Ogre")).locator(".strike"), "Shift+Enter");
  await expect.poll(messages).toBe(before + 1);
  expect(await gm.card().innerText()).toMatch(/Ogre[^]*Fighter/);
});

test("gear is dragged from one actor to another", async () => {
  await closeWindows(player);
  const arrows = `[{ type: "gear", name: "Arrows", system: { quantity: 3 } }]`;
  await withActor(gm, "Fighter", `void (await actor.createEmbeddedDocuments("Item", ${arrows}))`);
  const [fighter, ogre] = [await gm.openSheet("Fighter"), await gm.openSheet("Ogre")];
  await gm.drag(row(fighter, "Arrows"), ogre);
  const held = (name) =>
    withActor(gm, name, `actor.items.filter((it) => it.name === "Arrows").map((it) => it.system.quantity)`);
  expect([await held("Fighter"), await held("Ogre")]).toEqual([[], [3]]);
});

test("gear and a mount are handed over from the keyboard", async () => {
  await closeWindows(gm);
  const items = `[{ type: "gear", name: "Arrows" }, { type: "conveyance", name: "Mule" }]`;
  await gm.page.evaluate(`Actor.implementation.createDocuments([
    { name: "Breo", type: "traveller" }, { name: "Xela", type: "traveller" },
  ]).then(([breo]) => breo.createEmbeddedDocuments("Item", ${items})).then(() => {})`);
  for (const name of ["Arrows", "Mule"]) {
    await withActor(gm, "Breo", `void (await actor.items.getName("${name}").sheet.render(true))`);
    await (await gm.window()).locator("[data-action=give]").dispatchEvent("click");
    await table.idle();
    const question = await gm.window();
    await question.getByRole("combobox").selectOption({ label: "Xela" });
    await gm.press(button(question, "Add"));
  }
  const names = (name) => withActor(gm, name, "actor.items.map(({ name }) => name)");
  expect([await names("Breo"), await names("Xela")]).toEqual([[], ["Arrows", "Mule"]]);
});
