import { describe, expect, test } from "vitest";
import { duet, evening, plain, refusal, sit } from "./play.ts";
import { actorsOn } from "./simulation/audit.ts";

const withdrawn = (client, card) => client.own(card).system.log.some(({ undoes }) => undoes?.includes("roll"));
const takeBack = (client, card, options) => client.api.undo(card.id, "roll", options);
const hit = (gm, name, amount) => gm.api.applyDamage([gm.actor(name)], amount, { pierce: true });
const reasonFor = (promise) => promise.catch(({ reason }) => plain(reason));

async function play(client, name, move, faces, option, options) {
  client.dice({ d6: faces });
  const card = await client.roll(name, `dungeon.${move}`, options);
  if (option) await client.pick(card, option);
  return card;
}

const heal = (client, options) => play(client, "Fighter", "supplies", [], "heal", options);

/** Taking back `older` alone is refused and writes nothing. With the cards that rest on it, the start comes back. */
async function expectToRest({ table, gm }, start, older, ...later) {
  const writes = table.writes.length;
  const { key, args } = (await reasonFor(takeBack(gm, older))) ?? {};
  expect([key, args?.cards.list.length, table.writes.length]).toEqual(["undo.rests", later.length, writes]);
  await takeBack(gm, older, { cascade: true });
  await table.idle();
  expect([older, ...later].filter((card) => !withdrawn(gm, card))).toEqual([]);
  expect(actorsOn(gm)).toEqual(start);
}

describe("a later card rests on", () => {
  test("the hit that it healed, and is named", async () => {
    const { table, gm, one } = await duet();
    const start = actorsOn(gm);
    const [blow, supplies] = [await hit(gm, "Fighter", 8), await heal(one)];
    expect(JSON.stringify(await reasonFor(takeBack(gm, blow)))).toMatch(/Fighter.*dungeon\.supplies/);
    expect(await refusal(gm.pick(blow, "half"))).toBe("undo.rests");
    await expectToRest({ table, gm }, start, blow, supplies);
  });

  test("the Readiness that it spent", async () => {
    const { table, gm, one } = await duet();
    const start = actorsOn(gm);
    const defend = await play(one, "Fighter", "defend", [6, 6]);
    const trap = await gm.api.startHarm({ formula: "4", targets: [gm.actor("Fighter")] });
    await gm.pick(trap, `halve ${gm.actor("Fighter").uuid}`);
    await expectToRest({ table, gm }, start, defend, trap);
  });

  test("the XP that it spent, also when the GM changes the result", async () => {
    const { table, gm, one } = await duet();
    await gm.set("Fighter", { "system.resources.xp.value": 4 });
    const start = actorsOn(gm);
    const missAndAdvance = async () => [
      await play(one, "Fighter", "recall", [1, 1]),
      await play(one, "Fighter", "advance", [], "move"),
    ];
    await expectToRest({ table, gm }, start, ...(await missAndAdvance()));
    const [miss, advance] = await missAndAdvance();
    expect(await refusal(gm.pick(miss, "success"))).toBe("undo.rests");
    await gm.pick(miss, "success", { cascade: true });
    expect([gm.value("Fighter", "xp"), withdrawn(gm, miss), withdrawn(gm, advance)]).toEqual([4, false, true]);
  });

  test.each(["publicroll", "blindroll"])("the Aid that its %s used", async (rollMode) => {
    const { table, gm } = await duet();
    const start = actorsOn(gm);
    const aid = await play(gm, "Ranger", "aid", [4, 4], "advantage", { ally: gm.actor("Fighter").uuid });
    await expectToRest({ table, gm }, start, aid, await play(gm, "Fighter", "recall", [4, 4, 4], "", { rollMode }));
  });

  async function journey(result) {
    const { table, gm } = await duet({ table: "eidos" });
    await gm.game.settings.set("tirada", "damageRows", { rows: [{ min: null, max: null, result }] });
    await gm.set("Breo", { system: { species: "mouro", eido: "otherLand", travel: "foot" } });
    const post = async (call, ...d6) => {
      gm.dice({ d6 });
      const card = await gm.api[call](gm.actor("Breo"));
      await table.idle();
      return card;
    };
    return { table, gm, post };
  }

  test("the mortal wound that it healed in a Lar", async () => {
    const { table, gm, post } = await journey("mortal");
    const start = actorsOn(gm);
    const accident = await post("callAccident", 3);
    await gm.set("Breo", { "system.lar": true });
    const turn = await post("takeTurn");
    expect(gm.value("Breo", "light")).toBe(11);
    await gm.set("Breo", { "system.lar": false });
    await expectToRest({ table, gm }, start, accident, turn);
  });

  test("each light wound that it converted", async () => {
    const { table, gm, post } = await journey("light");
    await post("callAccident", 3);
    const start = actorsOn(gm);
    await expectToRest({ table, gm }, start, await post("callAccident", 3), await post("callAccident", 3));
  });

  test("the shock that it renewed", async () => {
    const { table, gm, post } = await journey("shock");
    const start = actorsOn(gm);
    const [first, second] = [await post("takeTurn", 6, 3), await post("takeTurn", 6, 3)];
    expect(gm.own(second).export()).toContain("is shocked again");
    expect(gm.own(second).export()).not.toContain("no change");
    await expectToRest({ table, gm }, start, first, second);
  });
});

test("a deleted card holds nothing up, and unlinked tokens of one monster are independent", async () => {
  const { gm, one } = await duet();
  const [blow, supplies] = [await hit(gm, "Fighter", 8), await heal(one)];
  await gm.own(supplies).delete();
  await takeBack(gm, blow);
  const [first] = [await hit(gm, "Goblin 1", 2), await hit(gm, "Goblin 2", 99)];
  await takeBack(gm, first);
  expect([withdrawn(gm, blow), withdrawn(gm, first), gm.value("Goblin 2")]).toEqual([true, true, 0]);
});

test("a player is refused, is not told of a hidden card, and cannot agree in the GM's place", async () => {
  const { gm, one } = await duet();
  await gm.set("Fighter", { "system.resources.hp.value": 2 });
  const supplies = await heal(one);
  const secret = await gm.api.applyDamage([gm.actor("Fighter")], 6, {
    pierce: true,
    name: "Poison",
    rollMode: "blindroll",
  });
  await gm.resume(secret);
  expect(await reasonFor(takeBack(one, supplies, { cascade: true }))).toEqual({
    key: "undo.restsAskGM",
    args: { cards: { list: [{ key: "undo.hiddenCard" }] } },
  });
  expect(await one.command(supplies, { undo: "roll", later: [secret.id] })).toBe("undo.rests");
  expect(gm.value("Fighter")).toBe(1);
});

test("a take-back that had to wait is checked again when it is applied", async () => {
  const { table, gm, one } = await duet();
  const start = actorsOn(gm);
  const blow = await hit(gm, "Fighter", 8);
  gm.drop({ when: "after", nth: 1 });
  void takeBack(gm, blow);
  await table.elapse(100);
  await heal(one);
  const [back] = await sit(table, "GM");
  expect(await refusal(back.resume(blow))).toBe("undo.rests");
  await back.api.resume(blow.id, { cascade: true });
  expect(actorsOn(back)).toEqual(start);
});

test.each([1, 2, 4, 5])("taking cards back together stays exact if the GM drops after write %i", async (nth) => {
  const { table, gm, one } = await duet();
  const start = actorsOn(gm);
  const [blow] = [await hit(gm, "Fighter", 8), await heal(gm)];
  gm.drop({ when: "after", nth });
  void takeBack(gm, blow, { cascade: true });
  await table.elapse(100);
  const [back] = await sit(table, "GM");
  if (!withdrawn(one, blow)) await takeBack(back, blow);
  expect(actorsOn(back)).toEqual(start);
});

describe("a player takes back their own card", () => {
  test("if it has no dice", async () => {
    const { gm, one } = await duet();
    await hit(gm, "Fighter", 8);
    const start = actorsOn(gm);
    for (const card of [await heal(one), await play(one, "Fighter", "camp", [])].reverse()) await takeBack(one, card);
    expect(actorsOn(gm)).toEqual(start);
    expect(await refusal(takeBack(one, await play(one, "Fighter", "recall", [1, 1])))).toBe("refusal.undoOwn");
    expect(await refusal(takeBack(one, await heal(gm)))).toBe("refusal.undoOwn");
  });

  test("until somebody else has acted on it", async () => {
    const { one, two } = await evening();
    const camp = await play(one, "Fighter", "camp", []);
    await two.pick(camp, "prepare", { ask: two.api.choices(camp.id).find(({ option }) => option === "prepare").ask });
    expect(await refusal(takeBack(one, camp))).toBe("undo.cardActedOn");
  });
});
