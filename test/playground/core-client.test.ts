import { expect, test } from "vitest";
import { openTable } from "../system/table";
import { buildFixture, table as layout } from "./core-fixture";

const { systemDir } = await buildFixture();

/** What differs on v14 is in v14.test.ts. */
async function sitDown() {
  const table = await openTable({ systemDir, table: layout, foundry: 13 });
  const [gm, player] = [await table.join("GM"), await table.join("Player 1", { lang: "gl" })];
  return { table, gm, player, knight: player.game.user.character };
}

test("a player joins to find their character migrated and prepared, in their own language", async () => {
  const { player, knight } = await sitDown();
  expect(player.seen).toEqual(["init", "i18nInit", "setup", "ready"]);
  expect(knight.system).toMatchObject({ hp: 7, mood: "calm", load: 1 });
  expect(player.game.i18n.format("TINY.Hello", { name: "Knight" })).toBe("Ola, Knight");
  expect(player.game.i18n.localize("TINY.Bye")).toBe("Bye");
});

test("what the playground lacks throws, and what v14 adds is absent", async () => {
  const { gm } = await sitDown();
  expect(() => gm.game.combat).toThrow("game.combat");
  expect(() => gm.foundry.data.operators).toThrow("foundry.data.operators");
  expect("operators" in gm.foundry.data).toBe(false);
  expect([gm.game.dice3d, gm.mergeObject, gm.Actors]).toEqual([undefined, undefined, undefined]);
});

test("an update is clamped, sent as a difference and seen by everyone", async () => {
  const { table, gm, knight } = await sitDown();
  await knight.update({ "system.hp": 99, "system.mood": "calm", "system.unknown": 1 });
  await table.idle();
  expect(table.writes.map(({ data }) => data.system)).toEqual([{ hp: 20 }]);
  expect(gm.fromUuidSync(knight.uuid).system.hp).toBe(20);
  expect(await knight.update({ "system.hp": 20 })).toBeUndefined();
});

test("objects merge, arrays are replaced, and keys are deleted or replaced on request", async () => {
  const { knight } = await sitDown();
  await knight.update({ system: { tags: ["a", "b"], marks: { x: {}, y: { count: 2 } } } });
  await knight.update({ "system.tags": ["c"], "system.marks.-=x": null, "system.marks.z.count": 3 });
  expect([knight.system.tags, knight.system.marks]).toEqual([["c"], { y: { count: 2 }, z: { count: 3 } }]);
  await knight.update({ "system.==marks": { w: {} } });
  expect(knight.system.marks).toEqual({ w: { count: 1 } });
});

test("an invalid or cancelled update saves nothing", async () => {
  const { table, player, knight } = await sitDown();
  expect(await knight.update({ "system.mood": "bored" })).toBeUndefined();
  expect(table.takeErrors()).toEqual([expect.stringContaining("system.mood")]);
  player.Hooks.once("preUpdateActor", () => false);
  expect(await knight.update({ "system.hp": 1 })).toBeUndefined();
  expect(table.writes).toEqual([]);
});

test("a stored actor that fails validation vanishes until it is repaired", async () => {
  const { table, knight } = await sitDown();
  const world = table.dump();
  world.Actor[knight.id].system.mood = "bored";
  table.load(world);
  const { actors } = (await table.join("GM")).game;
  expect(actors.has(knight.id)).toBe(false);
  await actors.getInvalid(knight.id).update({ "system.mood": "calm" });
  expect(actors.has(knight.id)).toBe(true);
});

test("a player may write only what is theirs", async () => {
  const { table, gm, player, knight } = await sitDown();
  const message = await gm.ChatMessage.create({ content: "Mine" });
  await table.idle();
  const goblin = player.token("Goblin 1").actor;
  for (const attempt of [
    () => goblin.update({ "system.hp": 0 }),
    () => goblin.items.contents[0].delete(),
    () => knight.update({ "system.secret": "x" }),
    () => knight.update({ "==system": { hp: 1 } }),
    () => player.game.user.update({ role: 4 }),
    () => player.game.messages.get(message.id).update({ content: "Yours" }),
    () => player.ChatMessage.create({ author: gm.game.user.id }),
    () => player.game.settings.set("tiny", "pace", "fast"),
  ]) {
    await expect(attempt()).rejects.toThrow("lacks permission");
  }
  expect(table.writes).toHaveLength(1);
});

test("an unlinked goblin is hurt, disarmed and killed apart from its twin", async () => {
  const { table, gm, player } = await sitDown();
  const goblin = gm.token("Goblin 1").actor;
  expect(goblin.uuid).toMatch(/^Scene\.\w+\.Token\.\w+\.Actor\.\w+$/);
  await goblin.update({ "system.hp": 2 });
  await goblin.items.getName("sword").delete();
  await goblin.items.getName("rope").update({ name: "noose" });
  await goblin.toggleStatusEffect("dead");
  await gm.game.actors.get(goblin.id).update({ "system.mood": "angry" });
  await table.idle();
  const summary = ({ system, items, statuses }) => [
    system.hp,
    system.mood,
    items.map(({ name }) => name),
    [...statuses],
  ];
  for (const seen of [goblin, await player.fromUuid(goblin.uuid), (await table.join("GM")).token("Goblin 1").actor]) {
    expect(summary(seen)).toEqual([2, "angry", ["noose"], ["dead"]]);
  }
  expect(summary(player.token("Goblin 2").actor)).toEqual([7, "angry", ["sword", "rope"], []]);
  expect(await goblin.toggleStatusEffect("dead")).toBe(false);
});

test("a kept id can be created only once", async () => {
  const { knight } = await sitDown();
  const create = () =>
    knight.createEmbeddedDocuments("Item", [{ _id: "a".repeat(16), name: "Axe", type: "gear" }], { keepId: true });
  expect((await create())[0].id).toBe("a".repeat(16));
  await expect(create()).rejects.toThrow("already exists");
  expect(knight.system.load).toBe(2);
});

test("a blind roll reaches the GM as its own class, and is hidden from its author", async () => {
  const { table, gm, player } = await sitDown();
  player.dice({ d6: [2, 6, 5] });
  const roll = await new player.CONFIG.Dice.rolls[1]("3d6kh2 + @str", { str: -1 }).evaluate();
  const message = await player.ChatMessage.create({ rolls: [roll] }, { rollMode: "blindroll" });
  await table.idle();
  const { rolls, isContentVisible } = gm.game.messages.get(message.id);
  expect([rolls[0].constructor.name, rolls[0].total, rolls[0].dice[0].values]).toEqual(["LuckyRoll", 10, [6, 5]]);
  expect([isContentVisible, message.visible, message.isContentVisible]).toEqual([true, true, false]);
});

test("a socket message reaches every other tab with its sender, and a GM stays active until their last tab closes", async () => {
  const { table, gm, player } = await sitDown();
  const tabs = { gm, player, second: await table.join("GM") };
  const heard = [];
  for (const [name, tab] of Object.entries(tabs))
    tab.game.socket.on("system.tiny", (...args) => heard.push([name, ...args]));
  table.world.startAcknowledging();
  await new Promise((done) => gm.game.socket.emit("system.tiny", "hello", done));
  await table.idle();
  expect(heard).toEqual(["player", "second"].map((name) => [name, "hello", gm.game.user.id]));
  gm.drop();
  await table.idle();
  expect(player.game.users.activeGM.name).toBe("GM");
  tabs.second.drop();
  await table.idle();
  expect(player.game.users.activeGM).toBeNull();
});

test("a world setting changes on every client", async () => {
  const { table, gm, player } = await sitDown();
  await gm.game.settings.set("tiny", "pace", "fast");
  await table.idle();
  expect([player.seen.at(-1), player.game.settings.get("tiny", "pace")]).toEqual(["fast", "fast"]);
});

test("a pack is indexed, locked, and imported with its items", async () => {
  const { gm } = await sitDown();
  const pack = gm.game.packs.get("tiny.folk");
  expect(pack.tree.entries.map(({ name }) => name)).toEqual(["Goblin", "Knight"]);
  const packed = await gm.fromUuid(pack.index.getName("Knight").uuid);
  await expect(packed.update({ name: "Knave" })).rejects.toThrow("locked");
  const copy = await gm.Actor.create(gm.game.actors.fromCompendium(packed));
  expect([copy.items.size, copy._stats.compendiumSource]).toEqual([2, packed.uuid]);
});

test("a player's macro goes on the hotbar and speaks as their character", async () => {
  const { player } = await sitDown();
  const macro = await player.Macro.create({ name: "Who", type: "script", command: "return actor.name" });
  await player.game.user.assignHotbarMacro(macro, 3);
  expect([player.game.user.hotbar, await macro.execute()]).toEqual([{ 3: macro.id }, "Knight"]);
});

test.each([
  ["before", 1],
  ["after", 2],
])("a tab dropped %s its second write leaves %i saved", async (when, saved) => {
  const { table, player, knight } = await sitDown();
  table.setLatency(2);
  player.drop({ when, nth: 2 });
  await knight.update({ "system.hp": 1 });
  void knight.update({ "system.hp": 2 });
  await table.idle();
  expect([table.source(knight.uuid).system.hp, knight.system.hp]).toEqual([saved, 1]);
});

test("a refused write rejects once, and can be tried again", async () => {
  const { table, player, knight } = await sitDown();
  table.refuseNext(({ uuid }) => uuid === knight.uuid);
  await expect(knight.update({ "system.hp": 1 })).rejects.toThrow("refused");
  expect(player.notices).toHaveLength(1);
  expect(await knight.update({ "system.hp": 1 })).toBe(knight);
});
