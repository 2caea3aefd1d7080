import { beforeAll, describe, expect, test } from "vitest";
import { button, row, titles, withActor } from "./sheets-table.ts";
import { openTable } from "./table.ts";

let table, gm, player, sheet, pack;
const messages = () => player.page.evaluate("game.messages.size");
const slot = (number) => player.page.locator(`#hotbar [data-slot="${number}"]`);

beforeAll(async () => {
  table = await openTable();
  [gm, player] = [await table.join("GM"), await table.join("Player 1")];
  sheet = await player.openSheet("Fighter");
  pack = await player.openPack("dungeon-moves");
});

test("a move dropped twice is offered a refresh, and never copied", async () => {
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

describe("gear", () => {
  let fighter, ogre;
  const held = (name) =>
    withActor(gm, name, `actor.items.filter((it) => it.name === "Arrows").map((it) => it.system.quantity ?? 1)`);
  const both = async () => [await held("Fighter"), await held("Ogre")];
  const arrows = (system, more = {}) => JSON.stringify({ type: "gear", name: "Arrows", system, ...more });
  const lastNotice = async (seat = gm) => (await seat.notices()).at(-1);
  const ARROWS = `actor.items.getName("Arrows")`;

  /** Leaves an actor with just these stacks of arrows. */
  async function stock(name, ...stacks) {
    const old = `actor.items.filter((it) => it.name === "Arrows").map(({ id }) => id)`;
    const code = `actor.deleteEmbeddedDocuments("Item", ${old}).then(() => actor.createEmbeddedDocuments("Item", [${stacks}]))`;
    await withActor(gm, name, `void (await ${code})`);
    await table.idle();
  }

  beforeAll(async () => {
    [fighter, ogre] = [await gm.openSheet("Fighter"), await gm.openSheet("Ogre")];
  });

  test("moves between actors, and stacks with gear that is the same but for being equipped", async () => {
    await stock("Fighter", arrows({ quantity: 3 }));
    await gm.drag(row(fighter, "Arrows"), ogre);
    expect(await both()).toEqual([[], [3]]);
    await stock("Fighter", arrows({ quantity: 2, equipped: false }));
    await gm.drag(row(fighter, "Arrows"), ogre);
    expect(await both()).toEqual([[], [5]]);
    expect(await lastNotice()).toBe("Moved Arrows from Fighter to Ogre.");
  });

  test("does not stack if its condition, stats, notes or effects differ", async () => {
    const others = [{ condition: "damaged" }, { pierce: true }, { description: "Elven" }].map((each) => arrows(each));
    await stock("Ogre", ...others, arrows({}, { effects: [{ name: "Poison" }] }));
    await stock("Fighter", arrows({}));
    await gm.drag(row(fighter, "Arrows"), ogre);
    expect(await both()).toEqual([[], [1, 1, 1, 1, 1]]);
  });

  test("is copied from a compendium and from the directory, and stacks there too", async () => {
    const gear = await player.openPack("dungeon-gear");
    await player.drag(player.entry(gear, "Shield"), sheet);
    const shields = `actor.items.filter((it) => it.name === "Shield").map((it) => it.system.quantity)`;
    expect(await withActor(gm, "Fighter", shields)).toEqual([2]);
    await stock("Ogre");
    const twice = `Item.implementation.create(${arrows({ quantity: 4 })})
      .then((item) => Promise.all([actor.sheet.receive(item), actor.sheet.receive(item)]))`;
    await withActor(gm, "Ogre", twice);
    expect([await held("Ogre"), await gm.page.evaluate(`game.items.getName("Arrows").system.quantity`)]).toEqual([
      [8],
      4,
    ]);
  });

  test("dropped twice at once, even on two sheets, moves once", async () => {
    await stock("Fighter", arrows({ quantity: 3 }));
    await stock("Ogre", arrows({ quantity: 1 }));
    const drops = `["Ogre", "Ogre", "Ranger"].map((name) => game.actors.getName(name).sheet._onDropItem(new DragEvent("drop"), ${ARROWS}))`;
    await withActor(gm, "Fighter", `void (await Promise.all(${drops}))`);
    expect([...(await both()), await held("Ranger")]).toEqual([[], [4], []]);
  });

  test.each([
    ["preCreateItem", []],
    ["preUpdateItem", [1]],
    ["preDeleteItem", []],
    ["preDeleteItem", [1]],
  ])("stays where it was if a module refuses at %s, with %j on the other sheet", async (hook, before) => {
    await stock("Fighter", arrows({ quantity: 3 }));
    await stock("Ogre", ...before.map((quantity) => arrows({ quantity })));
    await gm.page.evaluate(`void Hooks.once("${hook}", () => false)`);
    await gm.drag(row(fighter, "Arrows"), ogre);
    expect(await both()).toEqual([[3], before]);
    expect(await lastNotice()).toContain("a module cancelled");
  });

  test("cannot be taken from a sheet that the user does not own", async () => {
    await stock("Fighter");
    await stock("Ogre", arrows({ quantity: 3 }));
    await withActor(player, "Ogre", `game.actors.getName("Fighter").sheet.receive(${ARROWS})`);
    expect(await both()).toEqual([[], [3]]);
    expect(await lastNotice(player)).toContain("you do not own");
  });

  test("taken from one goblin's token leaves the other goblins theirs", async () => {
    await stock("Goblin", arrows({ quantity: 3 }));
    await stock("Fighter");
    await gm.drag(row(await gm.openTokenSheet("Goblin 2"), "Arrows"), fighter);
    const armed = `canvas.scene.tokens.filter((it) => it.name.startsWith("Goblin")).map(({ actor }) => !!${ARROWS})`;
    expect([await gm.page.evaluate(armed), await held("Fighter")]).toEqual([[true, false, true], [3]]);
  });

  test("and a mount are handed over from the keyboard", async () => {
    const items = `[${arrows({})}, { type: "conveyance", name: "Mule" }]`;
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
});
