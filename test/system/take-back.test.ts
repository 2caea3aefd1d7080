import { describe, expect, test } from "vitest";
import { duet, plain, refusal } from "./play.ts";

const withdrawn = (client, card) => client.own(card).system.log.some(({ undoes }) => undoes?.includes("roll"));
const takeBack = (client, card, options) => client.api.undo(card.id, "roll", options);
const words = (client, promise) =>
  promise.then(
    () => "not refused",
    ({ reason }) => JSON.stringify(plain(reason)),
  );

async function hit(gm, name, amount) {
  return gm.api.applyDamage([gm.actor(name)], amount, { pierce: true });
}

async function heal(client, name = "Fighter", options = {}) {
  const card = await client.roll(name, "dungeon.supplies", options);
  await client.pick(card, "heal");
  return card;
}

test("a hit that was healed since is taken back only together with the healing", async () => {
  const { table, gm, one } = await duet();
  const start = [gm.value("Fighter"), gm.value("Fighter", "supplies")];
  const blow = await hit(gm, "Fighter", 8);
  const supplies = await heal(one);
  const writes = table.writes.length;
  expect(await refusal(takeBack(gm, blow))).toBe("undo.rests");
  expect(await words(gm, takeBack(gm, blow))).toMatch(/Fighter.*dungeon\.supplies/);
  expect(table.writes.length).toBe(writes);
  await takeBack(gm, blow, { cascade: true });
  expect([gm.value("Fighter"), gm.value("Fighter", "supplies")]).toEqual(start);
  expect([withdrawn(gm, blow), withdrawn(gm, supplies)]).toEqual([true, true]);
});
