import { expect, test } from "vitest";
import { duet, refusal } from "./play.ts";

test("a call for Unconscious that lapsed with healing does not come back at the next fall to 0", async () => {
  const { table, gm } = await duet({ table: "guardian" });
  const setHealth = (value) => gm.set("Warden", { "system.resources.hp.value": value });
  const fell = async () => [await gm.api.applyDamage([gm.actor("Warden")], 99), await table.idle()][0];
  const calls = (...cards) => cards.map((card) => gm.options(card).includes("roll"));
  const first = await fell();
  await setHealth(5);
  const second = await fell();
  expect(calls(first, second)).toEqual([false, true]);
  await setHealth(5);
  await setHealth(0);
  expect(calls(first, second, gm.game.messages.contents.at(-1))).toEqual([false, false, true]);
  await setHealth(5);
  const last = await fell();
  expect(calls(first, second, last, await fell())).toEqual([false, false, true, false]);

  await gm.actor("Warden").toggleStatusEffect("dead");
  expect(calls(last)).toEqual([false]);
});

test("first aid is not offered for a faint that is over, even during a later one", async () => {
  const { gm } = await duet({ table: "guardian" });
  const faint = () => (gm.dice({ d10: [7, 6] }), gm.roll("Warden", "guardian.unconscious"));
  const { uuid } = gm.actor("Mage");
  const old = await faint();
  const { ask } = gm.api.choices(old.id).find(({ option }) => option === uuid);
  await gm.actor("Warden").toggleStatusEffect("unconscious");
  const latest = await faint();
  expect(await refusal(gm.pick(old, "nobody", { ask }))).toBe("call.passed");
  expect([old, latest].map((card) => gm.options(card).includes(uuid))).toEqual([false, true]);
});

test("a result that the GM changes back says what it was changed from", async () => {
  const { gm } = await duet();
  gm.dice({ d6: [6, 6] });
  const card = await gm.roll("Fighter", "dungeon.recall");
  for (const band of ["miss", "success"]) await gm.pick(card, band);
  expect(card.export()).toContain("Result changed from Miss to Success");
});
