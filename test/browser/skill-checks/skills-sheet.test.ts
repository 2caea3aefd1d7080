import { beforeAll, beforeEach, expect, test } from "vitest";
import { closeWindows } from "../close-windows.ts";
import { button, enter, row, update, withActor } from "../sheets-table.ts";
import { overflowOf } from "../overflow.ts";
import { openTable } from "../table.ts";

let table, gm, player, sheet;
const skill = (key, within = sheet) => within.locator(`.skill[data-id="${key}"]`);
const level = (key, within = sheet) => skill(key, within).locator("input");
const names = (within) => within.locator(".skill:visible .title").allInnerTexts();
const field = (name) => sheet.getByLabel(name, { exact: true });
const items = (key, actor = "Ash") =>
  withActor(gm, actor, `actor.items.filter((it) => it.system.key === "${key}").map((it) => it.toObject())`);
const pool = (id) => withActor(gm, "Ash", `(({ value, max }) => value + "/" + max)(actor.system.resources.${id})`);
const slot = (number) => player.page.locator(`#hotbar [data-slot="${number}"]`);
const total = () => player.card().locator(".throw .total").innerText();

beforeAll(async () => {
  table = await openTable({ table: "skills" });
  gm = await table.join("GM", { theme: "light" });
  player = await table.join("Player 1");
  await gm.page.evaluate(`Actor.implementation.create({
    name: "Ash", type: "character", ownership: { [game.users.getName("Player 1").id]: 3 } }).then(() => {})`);
  await table.idle();
  sheet = await player.openSheet("Ash");
});

beforeEach(async () => {
  await closeWindows(player, sheet);
  await closeWindows(gm);
});

test("a new character has every skill untrained, and counts the starting points", async () => {
  expect(await sheet.locator(".skill.untrained").count()).toBe(21);
  const todo = sheet.locator("[data-part=todo]");
  expect(await todo.innerText()).toContain("17 of 17");
  await enter(player, level("lore"), "5");
  expect(await sheet.locator(":focus").innerText()).toBe("Medicine");
  expect(await todo.innerText()).toMatch(/12 of 17[^]*above 4/);
  await enter(player, level("lore"), "3");
  await update(gm, "Ash", { "system.resources.earned.value": 1 });
  await expect.poll(() => sheet.locator("[data-part=points]").innerText()).toBe("Points spent: 3 of 18");
  expect(await items("lore")).toMatchObject([
    { type: "skill", system: { level: 3, group: "mental" }, flags: { tirada: { text: "skills.lore", name: "Lore" } } },
  ]);
  await player.screenshot("skills-sheet-new", sheet);
});

test("an untrained skill rolls at a higher difficulty than one at level 0", async () => {
  const roll = async () => {
    await player.dice({ d6: [4, 5] });
    await player.press(button(skill("stealth"), "Stealth"), "Shift+Enter");
    return player.card().innerText();
  };
  expect(await roll()).toContain("Difficulty 10");
  await button(sheet, "Train: Stealth").dblclick();
  await table.idle();
  expect(await items("stealth")).toHaveLength(1);
  expect(await level("stealth").inputValue()).toBe("0");
  expect(await roll()).toContain("Difficulty 8");
  await enter(player, level("stealth"), "");
  expect(await items("stealth")).toEqual([]);
  expect(await skill("stealth").getAttribute("class")).toContain("untrained");

  await player.press(button(skill("lore"), "Lore"));
  await player.dice({ d6: [4, 5] });
  await player.press((await player.window()).locator("[type=submit]"));
  expect(await total()).toBe("12");
});

test.each([
  ["1.5", "whole number"],
  ["-1", "below 0"],
])("a level of %s is refused, and the old one stays", async (typed, reason) => {
  await enter(player, level("lore"), typed);
  expect((await player.notices()).join()).toContain(reason);
  expect(await level("lore").inputValue()).toBe("3");
});

test("a bonus, a skill's own sheet and Untrain each move a maximum", { tags: "release" }, async () => {
  await enter(player, field("Bonus to maximum Will"), "2");
  await enter(player, level("conviction"), "1");
  await player.press(skill("conviction").locator("summary"));
  await player.press(button(skill("conviction"), "Edit"));
  await enter(player, (await player.window()).getByLabel("Level"), "4");
  expect(await pool("will")).toBe("14/14");
  await player.press(button(skill("conviction"), "Untrain"));
  expect(await pool("will")).toBe("10/10");
});

test("typing and focus survive a redraw, even one that trains the skill", async () => {
  await level("art").fill("2");
  await withActor(
    gm,
    "Ash",
    `void (await actor.createEmbeddedDocuments("Item", [{ type: "skill", name: "Art", system: { key: "art" } }]))`,
  );
  await table.idle();
  await player.page.keyboard.press("Tab");
  await table.idle();
  expect(await items("art")).toMatchObject([{ system: { level: 2 } }]);
});

test("a skill that is dropped is never doubled", { tags: "release" }, async () => {
  await enter(player, level("lore"), "3");
  const pack = await player.openPack("skills-skills");
  for (const name of ["Lore", "Taunt", "Taunt"]) await player.drag(player.entry(pack, name), sheet);
  await player.drag(skill("lore"), skill("art"));
  expect((await player.notices()).join()).toContain("Ash already has Lore.");
  expect(await items("lore")).toMatchObject([{ system: { level: 3 } }]);
  expect(await items("taunt")).toHaveLength(1);
});

test("a new skill in the world is drawn on an open sheet, as text", async () => {
  const name = "<b>Juggling</b>";
  const data = JSON.stringify({ name, type: "skill", system: { key: "juggling", group: "social" } });
  await gm.page.evaluate(`Item.implementation.create(${data}).then(() => {})`);
  await expect.poll(() => names(sheet.locator("[data-id=social]"))).toContain(name);
  await gm.page.evaluate(`game.items.getName("${name}").delete().then(() => {})`);
});

test(
  "the table's own skill reaches an open sheet as text, and its duplicate is another skill",
  { tags: "release" },
  async () => {
    const name = "<b>Sailing</b>";
    const data = JSON.stringify({ name, type: "skill", system: { key: "sailing", group: "social" } });
    await gm.page.evaluate(`Item.implementation.create(${data}).then(() => {})`);
    await expect.poll(() => names(sheet.locator("[data-id=social]"))).toContain(name);
    await enter(player, level("sailing"), "2");
    expect(await items("sailing")).toMatchObject([{ name, system: { level: 2 } }]);
    await gm.page.evaluate(`Item.implementation.create(${data}).then(() => {})`);
    await expect.poll(() => sheet.locator(".skill").count()).toBe(23);

    // Once the table's is gone, untraining would lose the skill for good.
    await gm.page.evaluate(`Promise.all(game.items.map((item) => item.delete())).then(() => {})`);
    await table.idle();
    await enter(player, level("sailing"), "");
    await player.press(button(await player.window(), "Cancel"));
    await expect.poll(() => level("sailing").inputValue()).toBe("2");
  },
);

test("a talent made on the sheet adds to the skills ticked", async () => {
  await player.press(button(sheet, "New talent"));
  const talent = await player.window();
  await enter(player, talent.getByLabel("Bonus"), "2");
  for (const name of [/^Always on/, "Lore", "Charm"]) await talent.getByRole("checkbox", { name }).press("Space");
  await expect.poll(() => row(sheet, "New talent").innerText()).toContain("+2 Charm and Lore · always");
  await player.dice({ d6: [2, 3] });
  await player.press(button(skill("lore"), "Lore"), "Shift+Enter");
  expect(await total()).toBe("10");
});

test("a weapon attacks the target with a check, and goes to the hotbar as a skill does", async () => {
  const pistol = { type: "gear", name: "Pistol", system: { weapon: "ranged", damage: "+2" } };
  await withActor(player, "Ash", `void (await actor.createEmbeddedDocuments("Item", [${JSON.stringify(pistol)}]))`);
  await player.press(button(sheet, "Attack: Pistol"), "Shift+Enter");
  expect((await player.notices()).join()).toContain("An attack needs an opponent");
  await player.target("Guard");
  await player.dice({ d6: [2, 3] });
  await player.press(button(sheet, "Attack: Pistol"), "Shift+Enter");
  expect(await player.card().innerText()).toMatch(/Shoot[^]*Against Guard/);
  await player.target();

  await player.drag(skill("lore"), slot(1));
  await player.drag(row(sheet, "Pistol"), slot(2));
  expect(await player.page.evaluate("game.macros.map(({ name }) => name).sort()")).toEqual(["Lore", "Pistol"]);
  await player.dice({ d6: [3, 3] });
  await player.page.evaluate(`game.macros.getName("Lore").execute({ event: { shiftKey: true } }).then(() => {})`);
  await expect.poll(total).toBe("11");
});

test("only the GM is offered a rest", { tags: "release" }, async () => {
  const actions = async (seat, name) =>
    (await seat.openSheet(name)).locator("[data-part=actions] button").allInnerTexts();
  expect(await actions(player, "Ash")).toEqual(["Call on your Drive", "Earn a skill point"]);
  expect(await actions(player, "The party")).toEqual([]);
  expect(await actions(gm, "Ash")).toContain("Rest");
  expect(await actions(gm, "The party")).toEqual(["Rest for all"]);
});

test("a rest lists only what it restored", async () => {
  await update(gm, "Nora Quill", { "system.resources.will.value": 7 });
  await gm.press(button(await gm.openSheet("The party"), "Rest for all"));
  const card = await gm.card().innerText();
  expect(card).toContain("Will +3 (now 10)");
  expect(card).not.toContain("no change");
});

test("an NPC gains a skill to oppose with, and can keep it secret", async () => {
  const npc = await gm.openSheet("Guard");
  await npc.getByRole("combobox", { name: "Skill" }).selectOption("science");
  await gm.press(button(npc, "Add"));
  expect(await npc.locator("option[value=science]").count()).toBe(0);
  await enter(gm, level("science", npc), "2");
  expect(await items("science", "Guard")).toMatchObject([{ system: { level: 2 } }]);
  const was = await withActor(gm, "Guard", "actor.system.secret");
  await gm.press(npc.getByRole("checkbox", { name: /^Hide the difficulty/ }), "Space");
  expect(await withActor(gm, "Guard", "actor.system.secret")).toBe(!was);
});

test("the dialog ticks “In combat” for those in a combat that has begun", async () => {
  const ticked = async (name) => {
    await withActor(gm, name, `void game.system.api.rollCheck(actor, "athletics", { dialog: true })`);
    const checked = await (await gm.window()).getByRole("checkbox", { name: "In combat" }).isChecked();
    await closeWindows(gm);
    return checked;
  };
  await gm.select("Idris Vale");
  const tracker = await gm.sidebar("Combat");
  await gm.press(button(tracker, "Add selected tokens"));
  expect(await ticked("Idris Vale")).toBe(false);
  await gm.press(button(tracker, "Begin combat"));
  expect([await ticked("Idris Vale"), await ticked("Nora Quill")]).toEqual([true, false]);
  await gm.press(button(tracker, "End combat"));
  await gm.select();
});

test("skills sort and are found in the viewer's language", async () => {
  const seat = await table.join("Player 1", { lang: "tr" });
  const own = await seat.openSheet("Ash");
  expect(await skill("lore", own).innerText()).not.toContain("Lore");
  for (const group of ["physical", "mental", "social"]) {
    const shown = await names(own.locator(`[data-id=${group}]`));
    expect(shown).toEqual(shown.toSorted(new Intl.Collator("tr").compare));
  }
  await own.getByRole("searchbox").fill("YAKIN dovus");
  await update(gm, "Ash", { "system.drive": "Debts" });
  await table.idle();
  expect(await names(own)).toEqual(["Yakın dövüş"]);
  await seat.page.close();
});

async function checkEverySheet(seat, theme, lang) {
  const nora = `game.actors.getName("Nora Quill")`;
  const documents = {
    character: nora,
    npc: `game.actors.getName("Guard")`,
    skill: `${nora}.items.find(({ type }) => type === "skill")`,
    talent: `${nora}.items.find(({ type }) => type === "talent")`,
  };
  for (const [name, document] of Object.entries(documents)) {
    await seat.page.evaluate(`${document}.sheet.render(true).then(() => {})`);
    const shown = await seat.window();
    await seat.screenshot(`skills-sheet-${name}-${theme}-${lang}`, shown);
    expect(await seat.violations(".tirada-sheet")).toEqual([]);
    expect(await overflowOf(shown)).toBe(0);
    await closeWindows(seat);
  }
}

test("every sheet is accessible and fits, in the light theme and English", { tags: "release" }, () =>
  checkEverySheet(gm, "light", "en"),
);

test.each([
  ["dark", "es"],
  ["light", "gl"],
  ["dark", "tr"],
])("every sheet is accessible and fits, in the %s theme and %s", { tags: "release" }, async (theme, lang) => {
  const seat = await table.join("GM", { theme, lang });
  await checkEverySheet(seat, theme, lang);
  await seat.page.close();
});
