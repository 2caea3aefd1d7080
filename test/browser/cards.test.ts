import { beforeAll, beforeEach, expect, test } from "vitest";
import { openTable } from "./table.ts";
import { button, run, valueOf } from "./verbs.ts";

async function roll(table, seat, name, move, faces, options = {}) {
  await seat.dice({ d6: faces });
  await run(seat, `api.rollMove(actor("${name}"), "dungeon.${move}", ${JSON.stringify(options)})`);
  await table.idle();
}

async function openDialog(seat, name, move) {
  await run(seat, `void api.rollMove(actor("${name}"), "dungeon.${move}", { dialog: true })`);
  return seat.window();
}

let table, gm, one, two;
beforeAll(async () => {
  table = await openTable();
  [gm, one, two] = [await table.join("GM"), await table.join("Player 1"), await table.join("Player 2")];
});
beforeEach(async () => {
  await run(gm, `ChatMessage.deleteDocuments(game.messages.map(({ id }) => id)).then(() => {})`);
  await table.idle();
});

test("the odds follow the dialog's fields, and advantage switched off again leaves a plain roll", async () => {
  let dialog = await openDialog(one, "Fighter", "defyDanger");
  const odds = async () => (await table.idle(), dialog.locator(".percent").allInnerTexts());
  await dialog.getByRole("radio", { name: "DEX" }).check();
  expect(await odds()).toEqual(["41.7%", "41.7%", "16.7%"]);
  await dialog.getByRole("radio", { name: /^(✓ )?Advantage/ }).check();
  expect(await odds()).toEqual(["19.4%", "44.9%", "35.6%"]);
  await dialog.getByRole("radio", { name: "Normal" }).check();
  await dialog.getByLabel("Bonus").fill("two");
  await table.idle();
  expect(await dialog.getByRole("alert").innerText()).toBe("“two” is not a whole number.");
  await dialog.getByLabel("Bonus").fill("−1");
  expect(await odds()).toEqual(["58.3%", "33.3%", "8.3%"]);
  await one.screenshot("dialog-dark", dialog);
  expect(await one.violations(".tirada-roll-dialog")).toEqual([]);
  await dialog.getByLabel("Bonus").fill("");
  await one.dice({ d6: [3, 4] });
  await one.press(dialog.locator("[type=submit]"));
  expect(await one.card().locator(".die-face, .total").allInnerTexts()).toEqual(["3", "4", "7"]);

  dialog = await openDialog(one, "Fighter", "persuade");
  await dialog.getByRole("radio", { name: /^(✓ )?Advantage/ }).check();
  await one.dice({ d6: [3, 1, 4] });
  await one.press(dialog.locator("[type=submit]"));
  expect(await one.card().getByRole("img", { name: "dropped" }).innerText()).toBe("1");
});

test("a blind roll shows its roller nothing, and a private one shows others nothing, until it is revealed", async () => {
  const shown = (seat) => seat.card().locator(".message-content").innerText();
  await run(gm, `actor("Fighter").update({ "system.resources.xp.value": 0 })`);
  await one.setRollMode("blindroll");
  await roll(table, one, "Fighter", "recall", [1, 2]);
  expect([await shown(one), await shown(two)]).toEqual(["This roll is private.", "This roll is private."]);
  expect(await one.card().innerHTML()).not.toMatch(/band-|miss/i);
  expect(await shown(gm)).toContain("Nothing happens until the GM reveals");
  expect(await valueOf(one, "Fighter", "xp")).toBe(0);
  await gm.cardMenu(gm.card(), "Reveal to everyone");
  await expect.poll(() => shown(one)).toContain("XP +1");

  await one.setRollMode("gmroll");
  await roll(table, one, "Fighter", "recall", [6, 6]);
  expect(await shown(one)).toContain("Success");
  expect(await shown(two)).toBe("This roll is private.");
  await one.setRollMode("publicroll");
});

test("a self-roll that needs the GM offers to show it to them", async () => {
  await one.target("Ranger");
  await roll(table, one, "Fighter", "aid", [5, 5], { rollMode: "selfroll" });
  await one.press(button(one.card(), "Show to the GM"));
  await gm.press(button(gm.card(), "They roll with advantage"));
  await roll(table, gm, "Ranger", "recall", [1, 4, 4]);
  expect(await gm.card().locator(".modifiers").innerText()).toContain("Fighter: lends a hand Advantage");
});

test("a trap reaches a defender as soon as they hold Readiness, and they take half of it for their ward", async () => {
  await gm.target("Ranger");
  await gm.press(button(await gm.sidebar("Actors"), "Trap or hazard"));
  const dialog = await gm.window();
  await dialog.getByLabel("Name").fill(`<b>Pit</b> & "{{spikes}}"`);
  await dialog.getByLabel("Damage", { exact: true }).fill("2D6 − 1");
  await gm.dice({ d6: [6, 4] });
  await gm.press(dialog.locator("[type=submit]"));
  expect(await two.card().locator(".card-title").innerText()).toBe(`<b>Pit</b> & "{{spikes}}"`);

  await roll(table, one, "Fighter", "defend", [6, 6]);
  await one.press(button(one.card(0), "take the blow"));
  await one.press(button(one.card(0), "halve the blow"));
  expect(await two.card(0).locator(".tirada-card button").count()).toBe(0);
  await gm.screenshot("trap", gm.card(0));
  await gm.press(button(gm.card(0), "Full"));
  const values = [valueOf(gm, "Fighter"), valueOf(gm, "Ranger"), valueOf(gm, "Fighter", "readiness")];
  expect(await Promise.all(values)).toEqual([17, 18, 1]);
  expect(await gm.violations("#chat")).toEqual([]);
});

test("a roll with no target says so, and takes one afterwards", async () => {
  await two.target();
  await two.dice({ d6: [6, 6] }, { d8: [4] });
  await roll(table, two, "Ranger", "volley", []);
  await two.press(button(two.card(), "Use my targets"));
  expect(await two.notices()).toEqual(["Target at least one token first."]);
  await two.target("Goblin 2");
  await two.press(button(two.card(), "Use my targets"));
  await expect.poll(() => valueOf(gm, "Goblin 2")).toBe(3);
  expect([await valueOf(gm, "Goblin 1"), await valueOf(gm, "Goblin 3")]).toEqual([6, 6]);
});

test("Volley with no ammunition warns, and waits for the GM to allow it", async () => {
  await run(
    two,
    `actor("Ranger").items.find(({ system }) => system.weapon === "ranged").update({ "system.empty": true })`,
  );
  await two.target("Ogre");
  const dialog = await openDialog(two, "Ranger", "volley");
  expect(await dialog.getByRole("alert").innerText()).toBe("Bow and arrows is out of ammunition.");
  await two.dice({ d6: [6, 6] });
  await two.press(button(dialog, "Ask the GM"));
  expect(await valueOf(gm, "Ogre")).toBe(16);
  await gm.dice({ d8: [4] });
  await gm.press(button(gm.card(), "Allow it"));
  await expect.poll(() => valueOf(gm, "Ogre")).toBe(13);
});

test("a card that its author has mangled says so, and the log still draws", async () => {
  await roll(table, one, "Fighter", "recall", [6, 6]);
  await run(one, `game.messages.contents[0].update({ "system.start.roll.scale.dice": "banana" })`);
  await roll(table, one, "Fighter", "recall", [6, 6]);
  expect(await gm.card(0).innerText()).toContain("This card cannot be read");
  expect(await gm.card(1).innerText()).toContain("Success");
});

// Last, as it takes the table apart.
test("a card still reads when its move, target, scene, actor and author are gone, and says why it is off", async () => {
  await run(
    two,
    `actor("Ranger").items.find(({ system }) => system.weapon === "ranged").update({ "system.empty": false })`,
  );
  await two.target("Goblin 1");
  await roll(table, two, "Ranger", "volley", [3, 3]);
  await run(gm, `api.startHarm({ actor: actor("Ogre"), targets: [actor("Goblin 2")] })`);
  await two.page.close();
  await run(gm, `game.scenes.contents[0].delete()`);
  await run(gm, `game.actors.getName("Ranger").delete()`);
  await run(gm, `game.users.getName("Player 2").delete()`);
  await gm.reload();
  expect(await gm.card(0).locator(".card-title").innerText()).toBe("Volley");
  expect(await gm.card(0).locator(".ask.options button:disabled").count()).toBe(3);
  expect(await gm.card(0).locator(".reason").innerText()).toBe("Ranger no longer exists in this world.");
  expect(await gm.card(1).locator(".reason").innerText()).toBe("Goblin 2 no longer exists in this world.");
});
