import { expect, test } from "vitest";
import { duet, seated } from "./play.ts";

test("a hit on a foe at 0 health is not said to be stopped by its armour", async () => {
  const { gm, table } = await duet();
  await gm.set("Ogre", { "system.resources.hp.value": 0 });
  const hit = async (amount) => {
    const card = await gm.api.applyDamage([gm.actor("Ogre")], amount);
    await table.idle();
    return gm.own(card).export();
  };
  expect(await hit(5)).toContain("Ogre: 4 damage, but already at 0 · armour 1");
  expect(await hit(1)).toContain("Ogre: no damage · armour 1");
});

test("healing someone who is unhurt names what did not change", async () => {
  const { one } = await duet();
  const card = await one.roll("Fighter", "dungeon.camp");
  await one.pick(card, "heal");
  expect(one.own(card).export()).toContain("Fighter: HP unchanged");
});

test("each viewer reads a state's name in their own language, until someone renames it", async () => {
  const { gm, table } = await duet();
  const names = ({ actor }) =>
    actor("Fighter")
      .effects.contents.map(({ name }) => name)
      .join();
  const early = seated(table, await table.join("Player 2", { lang: "es" }));
  await gm.actor("Fighter").toggleStatusEffect("dazed");
  await table.idle();
  const late = seated(table, await table.join("Player 2", { lang: "es" }));
  const spanish = late.CONFIG.statusEffects.find(({ id }) => id === "dazed").name;
  expect(spanish).not.toBe("Dazed");
  expect([gm, early, late].map(names)).toEqual(["Dazed", spanish, spanish]);

  await gm.actor("Fighter").effects.contents[0].update({ name: "Seeing stars" });
  await table.idle();
  expect([gm, late].map(names)).toEqual(["Seeing stars", "Seeing stars"]);
});
