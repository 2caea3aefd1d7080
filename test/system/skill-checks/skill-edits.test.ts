import { expect, test } from "vitest";
import { plain, sit } from "../play.ts";
import { answering, partsOf } from "../sheet-parts.ts";
import { openTable } from "../table.ts";

async function ash() {
  const table = await openTable({ table: "skills" });
  const [gm] = await sit(table, "GM");
  const actor = await gm.Actor.create({ name: "Ash", type: "character" });
  const items = (key) => plain(actor.items.filter(({ system }) => system.key === key).map((item) => item.toObject()));
  return { table, gm, actor, items, sheet: partsOf(table, gm, actor) };
}

test("starting points that are overspent say by how many", async () => {
  const { sheet } = await ash();
  await sheet.enter("skills.lore", 19);
  expect((await sheet.view("todo")).todo.join()).toContain("2 more than your 17");
});

test("a bonus, a skill's own sheet and Untrain each move a maximum", async () => {
  const { table, gm, actor, sheet } = await ash();
  await sheet.enter("system.bonuses.will", 2);
  await sheet.enter("skills.conviction", 1);
  await partsOf(table, gm, actor.items.getName("Conviction")).enter("system.level", 4);
  expect(plain(actor.system.resources.will)).toMatchObject({ value: 14, max: 14 });
  await sheet.press("untrain", { id: "conviction" });
  expect(plain(actor.system.resources.will)).toMatchObject({ value: 10, max: 10 });
});

test("a skill that is dropped is never doubled", async () => {
  const { gm, items, sheet } = await ash();
  await sheet.enter("skills.lore", 3);
  const pack = await gm.game.packs.get("tirada.skills-skills").getDocuments();
  for (const name of ["Lore", "Taunt", "Taunt"]) await sheet.drop(pack.find((each) => each.name === name));
  expect(gm.notices.map(({ message }) => message).join()).toContain("Ash already has Lore.");
  expect(items("lore")).toMatchObject([{ system: { level: 3 } }]);
  expect(items("taunt")).toHaveLength(1);
});

test("the table's own skill is trained, its duplicate is another skill, and once it is gone untraining asks", async () => {
  const { gm, items, sheet } = await ash();
  const data = { name: "Sailing", type: "skill", system: { key: "sailing", group: "social" } };
  await gm.Item.create(data);
  await sheet.enter("skills.sailing", 2);
  expect(items("sailing")).toMatchObject([{ name: "Sailing", system: { level: 2 } }]);
  await gm.Item.create(data);
  expect((await sheet.view("skills")).groups.flatMap(({ skills }) => skills)).toHaveLength(23);
  for (const item of gm.game.items.contents) await item.delete();
  const asked = answering(gm, false);
  await sheet.enter("skills.sailing", null);
  expect([asked.length, items("sailing")]).toMatchObject([1, [{ system: { level: 2 } }]]);
});

test("only the GM is offered a rest", async () => {
  const { table, gm } = await ash();
  const [player] = await sit(table, "Player 1");
  const offered = async (client) => {
    const view = (name, part) => partsOf(table, client, client.game.actors.getName(name)).view(part);
    const lists = [(await view("Nora Quill", "actions")).actions, (await view("The party", "masthead")).sharedMoves];
    return lists.map((list) => list.map(({ name }) => name));
  };
  expect(await offered(player)).toEqual([["Call on your Drive", "Earn a skill point"], []]);
  expect(await offered(gm)).toEqual([expect.arrayContaining(["Rest"]), ["Rest for all"]]);
});
