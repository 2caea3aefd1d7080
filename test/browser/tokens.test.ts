import { afterEach, beforeAll, expect, test } from "vitest";
import { closeWindows } from "./close-windows.ts";
import { withActor } from "./sheets-table.ts";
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

afterEach(() => Promise.all([gm, player].map((seat) => closeWindows(seat))));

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

test("a token offers its own states, and draws them and the defeated mark", async () => {
  const icons = (name) => gm.token(name).locator(".pg-token-statuses > [role=img]");
  await gm.token("Fighter").locator("[data-control=statuses]").press("Enter");
  const offered = gm.page.getByRole("menuitemcheckbox");
  expect((await offered.allInnerTexts()).sort()).toEqual(["Dazed", "Dead", "Miserable", "Weakened"]);
  await gm.press(offered.filter({ hasText: "Dazed" }));
  await withActor(gm, "Ogre", `void (await actor.update({ "system.resources.hp.value": 0 }))`);
  await expect.poll(() => icons("Fighter").getAttribute("aria-label")).toBe("Dazed");
  await expect.poll(() => icons("Ogre").getAttribute("aria-label")).toBe("Dead");
});

test("a state that shares its id with Dungeon's has its own name on the HUD, the token and the sheet", async () => {
  const manor = {
    id: "manor",
    text: { en: { name: "Manor", "state-dazed": "Haunted" } },
    attributes: ["lore"],
    attributeRange: [0, 3],
    resources: [],
    states: [{ id: "dazed", hinders: ["lore"] }],
    scales: [{ dice: "2d6", bands: [{ id: "miss" }, { id: "success", from: 7 }] }],
    moves: [],
  };
  const register = `game.system.api.registerRuleset(${JSON.stringify(manor)})`;
  await withActor(gm, "Ranger", `void (${register}, await actor.update({ "system.ruleset": "manor" }))`);
  await gm.token("Ranger").locator("[data-control=statuses]").press("Enter");
  const offered = gm.page.getByRole("menuitemcheckbox");
  expect((await offered.allInnerTexts()).sort()).toEqual(["Dead", "Haunted"]);
  await gm.press(offered.filter({ hasText: "Haunted" }));
  const icon = gm.token("Ranger").locator(".pg-token-statuses > [role=img]");
  await expect.poll(() => icon.getAttribute("aria-label")).toBe("Haunted");
  const sheet = await (await gm.openSheet("Ranger")).innerHTML();
  expect(sheet).toContain("Haunted");
  expect(sheet).not.toMatch(/Dazed|dazed\.svg/);
});
