import { expect, test } from "vitest";
import { duet, plain, refusal, sit } from "./play.ts";
import { partsOf } from "./sheet-parts.ts";

const callsFor = (client, move) =>
  client.game.messages.contents.filter(({ id }) =>
    client.api.choices(id).some(({ option, label }) => option === "roll" && label.includes(move)),
  );

test("each level of Fatigued after the first calls for Stand firm once, however it is added", async () => {
  const { table, gm, one } = await duet({ table: "guardian" });
  await sit(table, "Player 1");
  const warden = one.actor("Warden");
  const sheet = partsOf(table, one, warden);
  const fatigue = { name: "Fatigued", statuses: ["fatigued"] };
  const calls = () => callsFor(one, "Stand firm").length;

  await gm.actor("Warden").createEmbeddedDocuments("ActiveEffect", [fatigue, fatigue]);
  await table.idle();
  expect(calls()).toBe(1);
  await sheet.press("raiseState", { id: "fatigued" });
  expect(calls()).toBe(2);
  await sheet.press("lowerState", { id: "fatigued" });
  expect(calls()).toBe(1);
  await one.roll("Warden", "guardian.tire");
  expect(calls()).toBe(2);

  const [call] = callsFor(one, "Stand firm");
  one.dice({ d10: [10, 10] });
  await one.pick(call, "roll");
  expect(calls()).toBe(1);

  const rest = await one.roll("Warden", "guardian.rest");
  await one.pick(rest, "take");
  const cards = gm.game.messages.size;
  await gm.undo(rest);
  expect([one.states("Warden").length, gm.game.messages.size]).toEqual([3, cards]);
});

test("health that is typed to 0, or dragged there on the bar, calls for Unconscious as a wound does", async () => {
  const { table, gm, one } = await duet({ table: "guardian" });
  const calls = () => callsFor(one, "Unconscious").length;
  await one.set("Warden", { "system.resources.hp.value": 0 });
  await one.set("Warden", { "system.armour": 0 });
  expect(calls()).toBe(1);
  await one.set("Warden", { "system.resources.hp.value": 5 });
  expect(calls()).toBe(0);

  const cards = gm.game.messages.size;
  await gm.actor("Mage").modifyTokenAttribute("resources.hp", -99, true);
  await gm.api.applyDamage([gm.actor("Warden")], 99);
  await table.idle();
  expect(gm.game.messages.size).toBe(cards + 2);
  expect(callsFor(gm, "Unconscious").map(({ id }) => id)).toEqual(
    gm.game.messages.contents.slice(-2).map(({ id }) => id),
  );
});

test("a character that is marked as defeated does not Aid or Make camp, and nobody Melees themself", async () => {
  const { table, one } = await duet({ table: "dungeon" });
  const fighter = one.actor("Fighter");
  expect(await refusal(one.roll("Fighter", "dungeon.melee", { targets: [fighter] }))).toBe("refusal.ownTarget");
  await fighter.toggleStatusEffect("dead");
  await table.idle();
  const ally = one.actor("Ranger").uuid;
  expect(await refusal(one.roll("Fighter", "dungeon.aid", { ally }))).toBe("helpless.state");
  expect(await refusal(one.roll("Fighter", "dungeon.camp"))).toBe("helpless.state");
});

test("the fallen neither Intervene nor spend Readiness on another's card", async () => {
  const { table, gm, one } = await duet({ table: "guardian" });
  await gm.actor("Warden").toggleStatusEffect("unconscious");
  gm.dice({ d10: [6, 6] });
  const risk = await gm.roll("Mage", "guardian.risk");
  const { uuid } = one.actor("Warden");
  expect(await refusal(one.pick(risk, uuid, { ask: "partial/0" }))).toBe("helpless.state");

  const system = { ruleset: "dungeon", resources: { hp: { value: 1 }, readiness: { value: 3 } } };
  const guard = await gm.Actor.create({ name: "Guard", type: "character", system, ownership: { default: 3 } });
  const trap = await gm.api.startHarm({ formula: "2", targets: [gm.actor("Mage")] });
  await table.idle();
  expect(one.options(trap)).toContain(`halve ${guard.uuid}`);
  await guard.update({ "system.resources.hp.value": 0 });
  await table.idle();
  expect(one.options(trap)).toEqual([]);
});

test("a player's character joins the party when it is made or given, unless it has been taken out", async () => {
  const { table, gm, one } = await duet({ table: "guardian" });
  const party = gm.game.actors.find(({ type }) => type === "party");
  const members = () => plain(party.system.members).map(({ uuid }) => gm.fromUuidSync(uuid).name);
  const ownership = { [one.game.user.id]: 3 };
  const made = (name, more) => ({ name, type: "character", system: { ruleset: "guardian" }, ...more });
  const before = members();

  const [zoe, , spare] = await gm.Actor.createDocuments([
    made("Zoe", { ownership }),
    made("Ágil", { ownership }),
    made("Spare"),
    { name: "Mule", type: "npc", ownership },
  ]);
  await table.idle();
  expect(members()).toEqual([...before, "Zoe", "Ágil"]);
  await spare.update({ ownership });
  await table.idle();
  expect(members()).toEqual([...before, "Zoe", "Ágil", "Spare"]);
  const rest = await gm.roll("Warden", "guardian.restAll");
  expect(plain(rest.system.start.party).map(({ name }) => name)).toEqual(members());

  await party.update({ "system.members": plain(party.system.members).filter(({ uuid }) => uuid !== zoe.uuid) });
  await zoe.update({ ownership: { [one.game.user.id]: 0 } });
  await zoe.update({ ownership });
  await sit(table, "GM");
  await zoe.update({ name: "Zoë" });
  await table.idle();
  expect(members()).toEqual([...before, "Ágil", "Spare"]);
});
