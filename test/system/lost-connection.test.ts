import { expect, test } from "vitest";
import { evening, refusal, sit } from "./play.ts";
import { openTable } from "./table.ts";

const RELOAD = /missed some changes\. Reload the page/;
const askedToReload = ({ notices }) => notices.some(({ message }) => RELOAD.test(message));

/** The fighter rolls 12 in Melee against the ogre: 16 HP, armour 1. */
function strongMelee(client) {
  client.target("Ogre");
  client.dice({ d6: [5, 5] });
  return client.roll("Fighter", "dungeon.melee");
}

async function away(table, user, meanwhile) {
  table.world.disconnect(user);
  await table.idle();
  await meanwhile();
  await table.idle();
  table.world.reconnect();
  await table.elapse(1000);
}

test("a GM who missed a change overwrites nothing, and play goes on once they reload", async () => {
  const { table, gm, one } = await evening();
  await away(table, "GM", () => one.set("Fighter", { "system.resources.xp.value": 5 }));
  expect(gm.value("Fighter", "xp")).toBe(0);
  one.dice({ d6: [1, 1] });
  const card = await one.roll("Fighter", "dungeon.recall");
  expect(await refusal(one.resume(card))).toBe("connection.outOfDate");
  expect([one.value("Fighter", "xp"), askedToReload(gm)]).toEqual([5, true]);
  gm.drop();
  await sit(table, "GM");
  await expect.poll(() => one.value("Fighter", "xp")).toBe(6);
});

test("a GM who missed only talk and a token's move goes on refereeing", async () => {
  const { table, gm, one } = await evening();
  await gm.set("Goblin 1", { "system.resources.hp.value": 2 });
  await gm.actor("Goblin 1").toggleStatusEffect("dazed");
  const card = await strongMelee(one);
  await away(table, "GM", async () => {
    await one.ChatMessage.create({ content: "Are you there?" });
    await one.token("Fighter").document.update({ x: 300 });
  });
  gm.dice({ d10: [7] });
  await one.pick(card, "avoid");
  expect([one.value("Ogre"), askedToReload(gm)]).toEqual([10, false]);
});

const MISSED = {
  "a card": ({ one }) => strongMelee(one),
  "a state": ({ one }) => one.actor("Fighter").toggleStatusEffect("dazed"),
  "an item's removal": ({ one }) => one.actor("Fighter").items.contents[0].delete(),
  "an unlinked token's wound": ({ assistant }) => assistant.set("Goblin 1", { "system.resources.hp.value": 1 }),
  "a setting": ({ assistant }) => assistant.game.settings.set("tirada", "confirmEffects", true),
};

test.each(Object.keys(MISSED))("a GM who missed %s is asked to reload", async (what) => {
  const table = await openTable({ users: ["GM", { name: "Assistant", role: 3 }, "Player 1", "Player 2"] });
  const [gm, assistant, one] = await sit(table, "GM", "Assistant", "Player 1");
  await away(table, "GM", () => MISSED[what]({ assistant, one }));
  expect([askedToReload(gm), gm.warnings]).toEqual([true, []]);
});

test("a GM whose copy cannot be compared with the server's is asked to reload", async () => {
  const { table, gm } = await evening();
  gm.CONFIG.DatabaseBackend.get = () => Promise.reject(new Error("Not today"));
  await away(table, "GM", () => {});
  expect([askedToReload(gm), gm.warnings]).toEqual([true, ["Error: Not today"]]);
});

test("a write that is lost with the connection does not hang the referee, and the damage lands once", async () => {
  const { table, gm, one } = await evening();
  const card = await strongMelee(one);
  gm.dice({ d10: [7] });
  gm.drop({ when: "before", nth: 2, briefly: true });
  void one.command(card, { ask: "success", option: "avoid" });
  await expect.poll(() => one.game.users.activeGM).toBeNull();
  table.world.reconnect();
  await expect.poll(() => card.system.round).toBe(1);
  expect([one.value("Ogre"), askedToReload(gm)]).toEqual([10, false]);
});

test("a GM's other tab referees in place of the one that missed a change", async () => {
  const table = await openTable();
  const [first] = await sit(table, "GM");
  const [second, one] = await sit(table, "GM", "Player 1");
  const card = await strongMelee(one);
  await away(table, "GM", () => second.set("Ogre", { "system.resources.hp.value": 12 }));
  expect(askedToReload(first)).toBe(true);
  second.dice({ d10: [7] });
  await one.pick(card, "avoid");
  expect(one.value("Ogre")).toBe(6);
});

test("an assistant who missed the GM's arrival does not referee beside them", async () => {
  const table = await openTable({ users: ["GM", { name: "Assistant", role: 3 }, "Player 1", "Player 2"] });
  const [assistant, one] = await sit(table, "Assistant", "Player 1");
  const card = await strongMelee(one);
  let gm;
  await away(table, "Assistant", async () => ([gm] = await sit(table, "GM")));
  for (const client of [gm, assistant]) client.dice({ d10: [7] });
  await one.pick(card, "avoid");
  expect([one.value("Ogre"), assistant.diceLeft(), askedToReload(assistant)]).toEqual([10, 1, true]);
});

test("a GM's second tab gives way to the first, however late the first one's answer comes", async () => {
  const table = await openTable();
  const [first, one] = await sit(table, "GM", "Player 1");
  const card = await strongMelee(one);
  table.setLatency(80);
  const second = await table.join("GM", { hurried: true });
  table.setLatency(0);
  for (const client of [first, second]) client.dice({ d10: [7] });
  await one.pick(card, "avoid");
  expect([one.value("Ogre"), first.diceLeft(), second.diceLeft()]).toEqual([10, 0, 1]);
});
