import { expect, test } from "vitest";
import { plain, sit } from "./play.ts";
import { partsOf } from "./sheet-parts.ts";
import { openTable } from "./table.ts";

const arrows = (system = {}, more = {}) => ({ type: "gear", name: "Arrows", system, ...more });
const arrowsOf = (actor) => actor.items.getName("Arrows");

/** A table whose actors hold these stacks of arrows. */
async function stocked(stocks) {
  const table = await openTable();
  const [gm] = await sit(table, "GM");
  const actor = (name) => gm.game.actors.getName(name);
  for (const [name, stacks] of Object.entries(stocks)) await actor(name).createEmbeddedDocuments("Item", stacks);
  const quantities = (name, item = "Arrows") =>
    plain(actor(name).items.contents.flatMap((each) => (each.name === item ? each.system.quantity : [])));
  return {
    table,
    gm,
    actor,
    quantities,
    both: () => [quantities("Fighter"), quantities("Ogre")],
    drop: (item, name) => partsOf(table, gm, actor(name)).drop(item),
  };
}

test("gear stacks with gear that is the same but for being equipped", async () => {
  const stocks = { Fighter: [arrows({ quantity: 2, equipped: false })], Ogre: [arrows({ quantity: 3 })] };
  const { gm, actor, both, drop } = await stocked(stocks);
  await drop(arrowsOf(actor("Fighter")), "Ogre");
  expect(both()).toEqual([[], [5]]);
  expect(gm.notices.at(-1).message).toBe("Moved Arrows from Fighter to Ogre.");
});

test("gear does not stack if its condition, stats, notes or effects differ", async () => {
  const others = [{ condition: "damaged" }, { pierce: true }, { description: "Elven" }].map((each) => arrows(each));
  const poisoned = arrows({}, { effects: [{ name: "Poison" }] });
  const { actor, both, drop } = await stocked({ Fighter: [arrows()], Ogre: [...others, poisoned] });
  await drop(arrowsOf(actor("Fighter")), "Ogre");
  expect(both()).toEqual([[], [1, 1, 1, 1, 1]]);
});

test("gear is copied from a compendium and from the directory, and stacks there too", async () => {
  const { gm, quantities, drop } = await stocked({});
  const packed = await gm.game.packs.get("tirada.dungeon-gear").getDocuments();
  const shield = packed.find(({ name }) => name === "Shield");
  await drop(shield, "Fighter");
  expect(quantities("Fighter", "Shield")).toEqual([2]);
  const item = await gm.Item.create(arrows({ quantity: 4 }));
  await Promise.all([drop(item, "Ogre"), drop(item, "Ogre")]);
  expect([quantities("Ogre"), item.system.quantity]).toEqual([[8], 4]);
});

test("gear dropped twice at once, even on two sheets, moves once", async () => {
  const stocks = { Fighter: [arrows({ quantity: 3 })], Ogre: [arrows({ quantity: 1 })] };
  const { actor, both, quantities, drop } = await stocked(stocks);
  const item = arrowsOf(actor("Fighter"));
  await Promise.all(["Ogre", "Ogre", "Ranger"].map((name) => drop(item, name)));
  expect([...both(), quantities("Ranger")]).toEqual([[], [4], []]);
});

test.each([
  ["preCreateItem", []],
  ["preUpdateItem", [1]],
  ["preDeleteItem", []],
  ["preDeleteItem", [1]],
])("gear stays where it was if a module refuses at %s, with %j on the other sheet", async (hook, before) => {
  const stocks = { Fighter: [arrows({ quantity: 3 })], Ogre: before.map((quantity) => arrows({ quantity })) };
  const { gm, actor, both, drop } = await stocked(stocks);
  gm.Hooks.once(hook, () => false);
  await drop(arrowsOf(actor("Fighter")), "Ogre");
  expect(both()).toEqual([[3], before]);
  expect(gm.notices.at(-1).message).toContain("a module cancelled");
});

test("gear cannot be taken from a sheet that the user does not own", async () => {
  const { table, both } = await stocked({ Ogre: [arrows({ quantity: 3 })] });
  const player = await table.join("Player 1");
  const { actors } = player.game;
  await partsOf(table, player, actors.getName("Fighter")).drop(arrowsOf(actors.getName("Ogre")));
  expect(both()).toEqual([[], [3]]);
  expect(player.notices.at(-1).message).toContain("you do not own");
});

test("gear taken from one goblin's token leaves the other goblins theirs", async () => {
  const { gm, quantities, drop } = await stocked({ Goblin: [arrows({ quantity: 3 })] });
  await drop(arrowsOf(gm.actor("Goblin 2")), "Fighter");
  const armed = [1, 2, 3].map((number) => Boolean(arrowsOf(gm.actor(`Goblin ${number}`))));
  expect([armed, quantities("Fighter")]).toEqual([[true, false, true], [3]]);
});
