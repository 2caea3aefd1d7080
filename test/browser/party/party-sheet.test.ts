import { beforeAll, expect, test } from "vitest";
import { closeWindows } from "../close-windows.ts";
import { button, enter, withActor } from "../sheets-table.ts";
import { openTable } from "../table.ts";

const PARTY = "The party";
let table, gm, player, gmSheet, sheet;
const stored = (path) => withActor(gm, PARTY, `actor.toObject().system.${path}`);
const group = (within, name) => within.getByRole("group", { name, exact: true });
const words = async (part) => (await part.innerText()).replace(/\s+/g, " ");
const vitals = (name, within = sheet) => words(group(within, name).locator("[data-part=vitals]"));
const order = (within, position) => within.locator(`.member[data-position=${position}] .title`).allInnerTexts();
const rank = (within, position) => within.locator(`h3[data-position=${position}]`);
const dial = async (clock) => [await clock.locator("path.filled").count(), await clock.locator("path").count()];
const lastNotice = async (seat) => (await seat.notices()).at(-1);

async function change(name, code) {
  await withActor(gm, name, `void (await ${code})`);
  await table.idle();
}

async function create(names, { type = "character", owned = true } = {}) {
  const data = JSON.stringify(names.map((name) => ({ name, type, system: { ruleset: "guardian" } })));
  const ownership = owned ? `{ [game.users.getName("Player 1").id]: 3 }` : "{}";
  await change("", `Actor.createDocuments(${data}.map((each) => ({ ...each, ownership: ${ownership} })))`);
}

async function drop(uuid) {
  const dataTransfer = await gm.page.evaluateHandle(
    (text) => {
      const transfer = new DataTransfer();
      transfer.setData("text/plain", text);
      return transfer;
    },
    JSON.stringify({ type: "Actor", uuid }),
  );
  await gmSheet.locator(".page").dispatchEvent("drop", { dataTransfer });
  await table.idle();
}

beforeAll(async () => {
  table = await openTable();
  [gm, player] = [await table.join("GM"), await table.join("Player 1", { theme: "light" })];
  await change("", `Promise.all(game.actors.filter((it) => it.type === "party").map((it) => it.delete()))`);
});

test("the GM makes a party of the players' characters from the directory, where a player has no such button", async () => {
  expect(await button(await player.sidebar("Actors"), "Make a party").count()).toBe(0);
  await gm.press(button(await gm.sidebar("Actors"), "Make a party"));
  expect(await (await gm.window()).getByLabel("Name", { exact: true }).first().inputValue()).toBe(PARTY);
  await closeWindows(gm);
  sheet = await player.openSheet(PARTY);
  const names = await withActor<string[]>(
    gm,
    "",
    `game.actors.filter((it) => it.type === "character" && it.hasPlayerOwner).map((it) => it.name)`,
  );
  expect(names).toContain("Fighter");
  expect((await sheet.locator(".member .title").allInnerTexts()).sort()).toEqual(names.sort());
});

test("a party whose moves read no position or pace shows neither", async () => {
  await change(
    "Fighter",
    `game.actors.getName("${PARTY}").update({ "system.members": [{ uuid: actor.uuid, position: "main" }] })`,
  );
  expect(await sheet.locator(".member .title").allInnerTexts()).toEqual(["Fighter"]);
  expect(await sheet.locator("h3, .member select, [data-action=pace]").count()).toBe(0);
  expect(await words(sheet.locator("[data-part=actions]"))).toMatch(/camp Fighter pays/i);
});

test("members join by a drop or by keyboard, and stand in the order of the language", async () => {
  await create(["Zoe", "Çev", "Ágil", "İkna"]);
  await player.drag(player.entry(await player.sidebar("Actors"), "Zoe"), sheet.locator(".page"));
  await player.press(sheet.locator("summary"));
  for (const name of ["İkna", "Çev", "Ágil"]) await player.press(button(sheet.locator("details"), name));
  await player.press(sheet.locator("summary"));
  expect(await order(sheet, "main")).toEqual(["Ágil", "Çev", "Fighter", "İkna", "Zoe"]);
});

test("a player arranges the party by dragging or by keyboard, and sets the pace", async () => {
  await player.drag(group(sheet, "Zoe"), rank(sheet, "vanguard"));
  await player.drag(group(sheet, "Ágil"), group(sheet, "Zoe"));
  const position = sheet.getByLabel("Position of Çev");
  await player.press(position, "ArrowDown");
  expect(await position.evaluate((it) => it.matches(":focus"))).toBe(true);
  await player.press(button(sheet, "Slow"));
  expect(await order(sheet, "vanguard")).toEqual(["Ágil", "Zoe"]);
  expect(await order(sheet, "rearguard")).toEqual(["Çev"]);
  expect(await stored("members.length")).toBe(5);
  expect(await button(sheet, "Slow").getAttribute("aria-pressed")).toBe("true");
});

test("health, states, gear and each rule set's resources follow the members", async () => {
  const fatigue = { name: "Fatigued", statuses: ["fatigued"] };
  const mail = { type: "gear", name: "Mail", system: { armour: 2, equipped: true } };
  await change(
    "Zoe",
    `Promise.all([
      actor.update({ "system.resources.hp.value": 5 }),
      actor.createEmbeddedDocuments("ActiveEffect", ${JSON.stringify([fatigue, fatigue])}),
      actor.createEmbeddedDocuments("Item", [${JSON.stringify(mail)}]),
      game.actors.getName("Fighter").update({ "system.resources.supplies.value": 1 }),
    ])`,
  );
  expect(await vitals("Zoe")).toMatch(/5\/12 Armour 2 Fatigued ×2/);
  await change("Zoe", `actor.effects.contents[1].update({ disabled: true })`);
  expect(await vitals("Zoe")).toMatch(/Fatigued$/);
  await change("Zoe", `actor.effects.contents[1].update({ disabled: false })`);
  expect(await vitals("Fighter")).toContain("Supplies 1");
});

test("a member's name opens their sheet, even for someone who may only look at the party", async () => {
  await change(PARTY, `actor.update({ "ownership.default": 2 })`);
  expect(await sheet.locator(".page :is(button, input, select):enabled:not(.face)").count()).toBe(0);
  await player.press(button(sheet, "Zoe"));
  const opened = await player.window();
  expect(await opened.locator("[name=name]").inputValue()).toBe("Zoe");
  await player.press(opened.locator("[data-action=close]"));
  await change(PARTY, `actor.update({ "ownership.default": 3 })`);
});

test("a clock is added, renamed, set on its dial and resized, but not to nothing", async () => {
  await player.press(button(sheet, "Add a clock"));
  await enter(player, group(sheet, "Clock").getByLabel("Name"), "<b>Torches</b>");
  const clock = group(sheet, "<b>Torches</b>");
  await clock.locator("path").nth(4).click();
  await table.idle();
  await player.press(button(clock, "<b>Torches</b> −1"));
  expect(await dial(clock)).toEqual([4, 6]);
  await enter(player, clock.getByLabel("Segments"), "3");
  expect(await words(clock.locator("[data-part=count]"))).toBe("3 / Full");
  await enter(player, clock.getByLabel("Segments"), "0");
  expect(await lastNotice(player)).toBe("“Segments” cannot be below 1.");
  expect(await dial(clock)).toEqual([3, 3]);
  await player.press(button(clock, "Delete: <b>Torches</b>"));
  await player.press(button(await player.window(), "Delete"));
  expect(Object.keys((await stored("clocks")) as object)).toEqual(["investigation"]);
});

test("an NPC travels with the party without showing players its numbers, and can be taken out", async () => {
  await create(["Mule"], { type: "npc", owned: false });
  gmSheet = await gm.openSheet(PARTY);
  await drop(await withActor(gm, "Mule", "actor.uuid"));
  expect(await vitals("Mule", gmSheet)).toMatch(/\d+\/\d+/);
  expect((await vitals("Mule")).trim()).toBe("");
  await player.press(button(sheet, "Take Mule out of the party"));
  expect(await group(gmSheet, "Mule").count()).toBe(0);
});

test("a secret clock is not on a player's page until the GM shows it", async () => {
  await gm.press(button(gmSheet, "Add a secret clock"));
  await enter(gm, group(gmSheet, "Clock").getByLabel("Name"), "The cult wakes");
  expect(await player.page.content()).not.toContain("The cult wakes");
  expect(await sheet.locator(".clock").count()).toBe(1);
  expect(await sheet.getByText(/secret/i).count()).toBe(0);
  const secret = group(gmSheet, "The cult wakes").getByLabel("Secret");
  await gm.press(secret, "Space");
  expect(await group(sheet, "The cult wakes").count()).toBe(1);
  await gm.press(secret, "Space");
  expect(await player.page.content()).not.toContain("The cult wakes");
});

test("the clock that Explore advances says so", async () => {
  expect(await words(group(sheet, "Investigation"))).toContain("Advanced by Explore");
  expect(await words(group(gmSheet, "The cult wakes"))).not.toContain("Explore");
});

test("typed text, caret, focus and scroll survive another user's edits, and nothing half-typed is saved", async () => {
  await withActor(player, PARTY, "void actor.sheet.setPosition({ height: 500 })");
  const name = group(sheet, "Investigation").getByLabel("Name");
  await name.pressSequentially("Who rang");
  await name.press("ArrowLeft");
  const scroll = () => sheet.locator(".tab.active").evaluate((tab) => tab.scrollTop);
  const before = await scroll();
  expect(before).toBeGreaterThan(0);
  await gm.press(button(gmSheet, "Running"));
  await gm.press(button(gmSheet, "Investigation +1"));
  await gm.drag(group(gmSheet, "İkna"), rank(gmSheet, "rearguard"));
  expect(await order(sheet, "rearguard")).toEqual(["Çev", "İkna"]);
  expect(await name.evaluate((it) => [it.value, it.selectionStart, it.matches(":focus")])).toEqual([
    "Who rang",
    7,
    true,
  ]);
  expect(await scroll()).toBe(before);
  expect(await stored("clocks.investigation.name")).toBe("");
  await player.press(name, "Tab");
  expect(await stored("clocks.investigation")).toMatchObject({ name: "Who rang", value: 1 });
});

test("a deleted member leaves the sheet, and no longer counts in the Vanguard", async () => {
  await closeWindows(gm);
  const explore = async () => {
    await withActor(
      player,
      "Zoe",
      `void (await game.system.api.rollMove(actor, "guardian.explore", { given: "ahead" }))`,
    );
    await table.idle();
    return player.card().textContent();
  };
  expect(await explore()).toContain("Two or more in the Vanguard");
  await change("Ágil", "actor.delete()");
  expect(await order(sheet, "vanguard")).toEqual(["Zoe"]);
  expect(await explore()).not.toContain("Two or more in the Vanguard");
});

test("a long rest for all posts one card, which offers to clear a member's fatigue", async () => {
  expect(await vitals("Zoe")).toContain("Fatigued ×2");
  await player.press(button(sheet, "Long rest for all"));
  const card = await words(player.card());
  for (const name of ["Long rest for all", "Zoe", "Çev", "İkna"]) expect(card).toContain(name);
  const clear = player.card().getByRole("button", { name: /Clear Fatigued/ });
  for (let left = await clear.count(); left > 0; left--) await player.press(clear.first());
  expect(await vitals("Zoe")).not.toContain("Fatigued");
  expect((await words(player.card())).match(/no longer Fatigued/g)).toHaveLength(1);
});

test(
  "Explore's clock is brought back from the sheet, which is legible and labelled in both themes",
  { tags: "release" },
  async () => {
    await create(["Iria", "Brais"]);
    await change(
      "Iria",
      `Promise.all([
      actor.createEmbeddedDocuments("ActiveEffect", [{ name: "Fatigued", statuses: ["fatigued"] }]),
      Actor.create({ type: "party", name: "Scouts", ownership: { default: 3 }, system: { members: [
        { uuid: actor.uuid, position: "vanguard" }, { uuid: game.actors.getName("Brais").uuid, position: "main" },
      ] } }),
    ])`,
    );
    for (const seat of [gm, player]) await closeWindows(seat);
    const [ofGM, ofPlayer] = [await gm.openSheet("Scouts"), await player.openSheet("Scouts")];
    await gm.press(button(ofGM, "Delete: Investigation"));
    await gm.press(button(await gm.window(), "Delete"));
    await gm.press(button(ofGM, "Add the clock for Explore"));
    await gm.press(button(ofGM, "Add a secret clock"));
    await player.dice({ d10: [7, 6, 1] });
    await withActor(player, "Iria", `void (await game.system.api.rollMove(actor, "guardian.explore"))`);
    await table.idle();
    expect(await dial(group(ofPlayer, "Investigation"))).toEqual([1, 6]);
    for (const [theme, seat, shown] of [
      ["dark", gm, ofGM],
      ["light", player, ofPlayer],
    ]) {
      await withActor(seat, "Scouts", "void actor.sheet.setPosition({ top: 0, height: 890 })");
      await seat.screenshot(`party-${theme}`, shown);
      expect(await seat.violations(".tirada-sheet")).toEqual([]);
    }
  },
);
