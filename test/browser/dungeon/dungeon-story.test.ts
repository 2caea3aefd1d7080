import { beforeAll, expect, test } from "vitest";
import { openTable } from "../table.ts";
import { button, rollFromSheet, run, valueOf } from "../verbs.ts";

let table, gm, one, two;

beforeAll(async () => {
  table = await openTable();
  gm = await table.join("GM");
  one = await table.join("Player 1", { lang: "tr", theme: "light" });
  two = await table.join("Player 2", { lang: "es" });
});

test("a GM equips the fighter, who hits the ogre in Turkish; the GM answers, then undoes both", async () => {
  await run(
    gm,
    `Promise.all(["Melee", "Sword"].map((name) => actor("Fighter").items.getName(name).delete())).then(() => {})`,
  );
  const sheet = await gm.openSheet("Fighter");
  await gm.drag(gm.entry(await gm.openPack("dungeon-moves"), "Melee"), sheet);
  await gm.drag(gm.entry(await gm.openPack("dungeon-gear"), "Sword"), sheet);

  await one.target("Ogre");
  const dialog = await rollFromSheet(one, "Fighter", "Yakın Dövüş");
  expect(await dialog.locator(".percent").allInnerTexts()).toEqual(["%16,7", "%41,7", "%41,7"]);
  expect(await dialog.locator("[name$=item] option:checked").innerText()).toBe("Kılıç");
  await one.screenshot("story-dialog");
  await one.dice({ d6: [4, 5] });
  await one.press(dialog.locator("[type=submit]"));

  expect(await one.card().locator(".card-title").innerText()).toBe("Yakın Dövüş");
  expect(await two.card().locator(".card-title").innerText()).toBe("Cuerpo a cuerpo");
  expect(await two.card().locator(".tirada-card button").count()).toBe(0);
  expect(await two.card().locator(".waiting").innerText()).toContain("Fighter");
  expect(await gm.card().locator(".damage").count()).toBe(0);

  await gm.dice({ d10: [6] }, { d6: [3] });
  await button(one.card(), "+1d6").dblclick();
  await expect.poll(() => valueOf(two, "Ogre")).toBe(8);
  await table.idle();
  expect(await valueOf(two, "Ogre")).toBe(8);
  expect(await gm.card().locator(".damage .die-face").allInnerTexts()).toEqual(["6", "3"]);
  expect(await one.card().locator(".tirada-card button").count()).toBe(0);
  await gm.screenshot("story-gm");

  await gm.dice({ d10: [5] });
  await gm.press(button(gm.card().locator("[data-ask=suffer-0]"), "Full"));
  expect(await valueOf(one, "Fighter")).toBe(15);
  expect(await gm.card().locator(".changed").allInnerTexts()).toEqual([
    "Ogre HP −8 (now 8) · armour 1",
    "Fighter HP −5 (now 15) · armour 2",
  ]);
  await one.screenshot("story-player");

  await gm.press(button(gm.card(), "Undo: Full"));
  expect(await valueOf(one, "Fighter")).toBe(20);
  await gm.press(button(gm.card(), "Undo: Add +1d6"));
  expect(await valueOf(one, "Ogre")).toBe(16);
  expect(await one.card().locator(".ask button").count()).toBe(2);
});

test("the ranger shoots a goblin in Spanish, and pays for a partial success with every arrow", async () => {
  await two.target("Goblin 2");
  const dialog = await rollFromSheet(two, "Ranger", "Disparar");
  expect(await dialog.locator("[name$=item] option:checked").innerText()).toMatch(/^Arco/);
  await two.dice({ d6: [3, 3] });
  await two.press(dialog.locator("[type=submit]"));
  expect(await gm.card().locator(".card-title").innerText()).toBe("Volley");
  expect(await one.card().locator(".tirada-card button").count()).toBe(0);

  await gm.dice({ d8: [4] });
  await two.press(button(two.card(), "toda la munición"));
  const goblins = [1, 2, 3].map((nth) => valueOf(one, `Goblin ${nth}`));
  expect(await Promise.all(goblins)).toEqual([6, 3, 6]);
  expect(await run(gm, `actor("Ranger").items.getName("Bow and arrows").system.empty`)).toBe(true);
});
