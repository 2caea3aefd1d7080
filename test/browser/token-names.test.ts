import { beforeAll, expect, test } from "vitest";
import { openTable } from "./table.ts";
import { rollFromSheet, run, valueOf } from "./verbs.ts";

let table, gm, player;

async function change(expression) {
  const result = await run(gm, expression);
  await table.idle();
  return result;
}

beforeAll(async () => {
  table = await openTable();
  [gm, player] = [await table.join("GM"), await table.join("Player 1", { theme: "light" })];
});

test("the directory's Goblin attacks as the selected Goblin 1, who alone takes the strike back", async () => {
  await change(`actor("Fighter").update({ "system.resources.readiness.value": 1 })`);
  const before = await valueOf(gm, "Goblin 2");
  await gm.select("Goblin 1");
  await gm.target("Fighter");
  await gm.press((await gm.openSheet("Goblin")).locator("[data-action=attack]").first(), "Shift+Enter");
  expect(await player.card().innerText()).toContain("Goblin 1 attacks Fighter");
  await gm.dice({ d10: [9, 9] });
  await player.press(player.card().locator("[data-option^=strike]"));
  expect(await Promise.all([1, 2, 3].map((each) => valueOf(gm, `Goblin ${each}`)))).toEqual([0, before, before]);
});

test("a disguise holds on a player's card, panel, party sheet and dialog, which follow the token", async () => {
  const vorn = `game.actors.getName("Count Vorn")`;
  const token = `canvas.scene.tokens.getName("Old pedlar")`;
  await change(`Actor.create({ name: "Count Vorn", type: "npc", prototypeToken: { actorLink: true } })`);
  await change(`${vorn}.getTokenDocument({ name: "Old pedlar" }).then(async (made) => {
    await canvas.scene.createEmbeddedDocuments("Token", [made.toObject()]);
  })`);
  const members = `[{ uuid: ${vorn}.uuid, position: "main" }]`;
  await change(`Actor.create({ name: "Caravan", type: "party", system: { members: ${members} } })`);
  await change(`api.rollCheck(${vorn}, "melee", { opponent: actor("Fighter") })`);

  const party = await player.openSheet("Caravan");
  const places = [player.card().locator(".message-header"), player.page.locator("#tirada-waiting"), party];
  const names = () =>
    Promise.all(places.map(async (place) => (await place.innerText()).match(/Someone|Old pedlar|Count Vorn/)?.[0]));
  await expect.poll(names).toEqual(Array(3).fill("Old pedlar"));
  await change(`${token}.update({ hidden: true })`);
  await expect.poll(names).toEqual(Array(3).fill("Someone"));
  await player.screenshot("hidden-token");
  await gm.screenshot("hidden-token-gm");
  await change(`${token}.update({ hidden: false })`);
  await expect.poll(names).toEqual(Array(3).fill("Old pedlar"));

  await player.target("Old pedlar");
  await change(`game.settings.set("tirada", "hideNames", true)`);
  await change(`${token}.update({ displayName: CONST.TOKEN_DISPLAY_MODES.OWNER })`);
  const dialog = await rollFromSheet(player, "Fighter", "Volley");
  expect(await dialog.innerText()).toContain("Someone");
  expect(await dialog.innerText()).not.toMatch(/pedlar|Vorn/);
});

test("the waiting panel follows an effect that is switched off and on", async () => {
  await change(`actor("Fighter").update({ "system.resources.xp.value": 30 })`);
  const card = await change(`api.rollMove(actor("Fighter"), "dungeon.advance")`);
  const entries = () => player.page.locator(`#tirada-waiting [data-action=jump][data-entry^="${card}"]`).count();
  await expect.poll(entries).toBe(1);
  // With no XP, neither advance can be paid for.
  const changes = `[{ key: "system.resources.xp.value", mode: 5, value: "0" }]`;
  await change(
    `actor("Fighter").createEmbeddedDocuments("ActiveEffect", [{ name: "Amnesia", changes: ${changes} }]).then(() => {})`,
  );
  await expect.poll(entries).toBe(0);
  await change(`actor("Fighter").effects.getName("Amnesia").update({ disabled: true })`);
  await expect.poll(entries).toBe(1);
});
