import { beforeAll, beforeEach, expect, test } from "vitest";
import { closeWindows } from "../close-windows.ts";
import { button, enter, row, update, withActor } from "../sheets-table.ts";
import { overflowOf } from "../overflow.ts";
import { openTable } from "../table.ts";

const NAME = "Antía";
let table, gm, player, sheet;
const field = (name, within = sheet) => within.locator(`[name="${name}"]`);
const words = async (part, within = sheet) =>
  (await within.locator(`[data-part=${part}]`).innerText()).replace(/\s+/g, " ");
const stored = (path) => withActor(gm, NAME, `actor.toObject().system.${path}`);
const states = () => withActor(gm, NAME, "actor.effects.contents.flatMap(({ statuses }) => [...statuses])");
const ways = () => field("way").locator("option:enabled").allInnerTexts();
const lastNotice = async () => (await player.notices()).at(-1);

async function change(code) {
  await withActor(gm, NAME, `void (await ${code})`);
  await table.idle();
}

async function choose(name, value, within = sheet) {
  await field(name, within).selectOption(value);
  await table.idle();
}

async function addAnimal(name) {
  await sheet.getByRole("combobox", { name: "Animal", exact: true }).fill(name);
  await player.press(button(sheet, "Add"));
}

beforeAll(async () => {
  table = await openTable({ table: "eidos" });
  [gm, player] = [await table.join("GM"), await table.join("Player 1", { theme: "light" })];
  const ownership = `{ [game.users.getName("Player 1").id]: 3 }`;
  await change(`Actor.implementation.create({ name: "${NAME}", type: "traveller", ownership: ${ownership} })`);
  sheet = await player.openSheet(NAME);
});

beforeEach(async () => {
  await closeWindows(player, sheet);
  await closeWindows(gm);
});

test("a new traveller has no moves, and only the GM can call an accident", async () => {
  expect(await withActor(gm, NAME, "actor.items.size")).toBe(0);
  expect(await button(sheet, "Call an accident").count()).toBe(0);
  expect(await button(await gm.openSheet(NAME), "Call an accident").count()).toBe(1);
});

test("the sheet shows the case and the odds, which follow the GM's rows", async () => {
  expect(await field("system.besideSea").count()).toBe(0);
  await choose("system.species", "xenteCativa");
  await choose("system.eido", "rockyCliffs");
  await player.press(field("system.besideSea"), "Space");
  expect(await words("outlook")).toMatch(/fall into the water.*drift at sea.*On foot · Rocky cliffs/);
  expect(await words("outlook")).toMatch(
    /\(house rows\) \+2 Shock 17% Light wound 33% Serious wound 33% Mortal wound 17%$/i,
  );
  for (const [max, odds] of [
    [5, /table \+2 Unhurt 50% Instant death 50%$/i],
    [7, /table \+2 Unhurt 83% Instant death 17%$/i],
  ] as const) {
    const rows = [
      { min: null, max, result: "unhurt" },
      { min: max + 1, max: null, result: "death" },
    ];
    await change(`game.settings.set("tirada", "damageRows", ${JSON.stringify({ rows })})`);
    expect(await words("outlook")).toMatch(odds);
  }
  await change(`game.settings.set("tirada", "damageRows", {})`);
});

test("an impossible pair cannot be picked, and a drift is a state", async () => {
  expect(await ways()).toEqual(["On foot", "Adrift in the air", "Riding", "By cart"]);
  await choose("system.eido", "openSea");
  expect([await stored("travel"), await stored("besideSea")]).toEqual(["swimming", false]);
  expect(await field("system.lar").count()).toBe(0);
  expect(await ways()).not.toContain("On foot");
  await choose("way", "airDrift");
  await player.press(sheet.locator("[data-action=toggleState][data-id=drifting]"));
  expect([await stored("travel"), await states()]).toEqual(["swimming", []]);
});

test("an impossible pair from a macro is named, and can be mended", async () => {
  await update(gm, NAME, { "system.eido": "gorseCliffs", "system.travel": "diving" });
  await expect.poll(() => words("outlook")).toContain("“Diving” cannot happen");
  expect(await field("way").inputValue()).toBe("diving");
  await player.screenshot("traveller-impossible", sheet);
  await player.press(button(sheet, "Change to “On foot”"));
  expect(await stored("travel")).toBe("foot");
});

test("a third light wound converts, except in a Lar, where any count shows", async () => {
  await player.press(button(sheet, "Light wounds 3"));
  expect(await stored("resources")).toMatchObject({ light: { value: 0 }, serious: { value: 1 } });
  await change(`actor.update({ "system.resources.serious.value": 3 })`);
  expect(await words("wounds")).toContain("Immobile");
  await player.press(button(sheet, "Serious wounds 3"));
  expect(await words("wounds")).not.toContain("Immobile");
  await player.press(field("system.lar"), "Space");
  await enter(player, field("system.resources.light.value"), "14");
  expect(await sheet.locator(".box[data-id=light][aria-pressed=true]").count()).toBe(14);
  await enter(player, field("system.resources.light.value"), "-1");
  expect(await stored("resources.light.value")).toBe(13);
  await enter(player, field("system.resources.light.value"), "-20");
  expect(await stored("resources.light.value")).toBe(0);
  await enter(player, field("system.resources.light.value"), "+14");
  expect(await stored("resources.light.value")).toBe(14);
});

test("animals are known whatever their case and accents, and sort by the language", async () => {
  for (const name of ["HORSE", "Zebra", "Ágil <b>", "Çev", "cev"]) await addAnimal(name);
  expect(await lastNotice()).toContain("“Çev” is already on the list");
  expect(await sheet.locator("[data-part=animals] [data-id] > span").allInnerTexts()).toEqual([
    "Ágil <b>",
    "Çev",
    "Horse",
    "Zebra",
  ]);
  for (const name of ["Ágil <b>", "Zebra"]) await player.press(button(sheet, `Delete: ${name}`));
  await enter(player, field("animals.horse"), "2");
  expect(await stored("animals")).toEqual([
    { kind: "Çev", modifier: 1 },
    { kind: "horse", modifier: 2 },
  ]);
});

test("a mount is made on its own sheet, sets the rider's odds, and can be restored", async () => {
  await choose("way", "mount");
  expect(await words("mount")).toContain("42%");
  await player.press(button(sheet, "New mount or vehicle"));
  const item = await player.window();
  await enter(player, field("name", item), "Faísca");
  await enter(player, field("system.animal", item), "horse");
  expect(await words("mount")).toContain("17%");
  await player.screenshot("conveyance", item);
  await choose("system.condition", "lost", item);
  expect(await field("system.conveyance").count()).toBe(0);
  await player.press(button(sheet, "Restore: Faísca"));
  expect(await row(sheet, "Faísca").innerText()).toContain("Mount · Horse · In use");
});

test("a dropped conveyance is reordered, and an item with no place is refused", async () => {
  await change(
    `actor.createEmbeddedDocuments("Item", [{ type: "conveyance", name: "Vella", system: { kind: "cart", condition: "damaged" } }])`,
  );
  await player.drag(row(sheet, "Vella"), row(sheet, "Faísca"));
  expect(await sheet.locator("[data-part=conveyances] .title").allInnerTexts()).toEqual(["Vella", "Faísca"]);
  await player.drag(player.entry(await player.openPack("dungeon-moves"), "Melee"), sheet);
  expect(await lastNotice()).toContain("no place for “Melee”");
  expect(await withActor(gm, NAME, "actor.items.size")).toBe(2);
});

test("typed text and the focus survive an incoming state", async () => {
  const draft = sheet.getByRole("combobox", { name: "Animal", exact: true });
  await draft.fill("Lobo mar");
  await change(`actor.toggleStatusEffect("shock")`);
  expect(await words("mount")).toContain("100%");
  expect(await draft.evaluate((input) => [input.value, input.matches(":focus")])).toEqual(["Lobo mar", true]);
  await change(`actor.toggleStatusEffect("shock")`);
});

test("the party shows a traveller's way, wounds and states", async () => {
  await change(
    `Promise.all([actor.update({ "system.resources.mortal.value": 1 }), actor.toggleStatusEffect("shock")])`,
  );
  const party = await gm.openSheet("The party");
  expect(await words("vitals", party.getByRole("group", { name: NAME }))).toMatch(
    /^Riding · Gorse cliffs Light wounds 14 Serious wounds 2 Mortal wounds 1 Immobile In shock$/,
  );
  await gm.screenshot("traveller-party", party);
  await change(`actor.toggleStatusEffect("shock")`);
});

test("the sheet passes axe in the light theme", { tags: "release" }, async () => {
  expect(await player.violations(".tirada-sheet")).toEqual([]);
  await player.screenshot("traveller-light", await player.openSheet(NAME));
});

test(
  "in the dark theme and each other language, the sheet passes axe and does not overflow",
  { tags: "release" },
  async () => {
    for (const lang of ["es", "gl", "tr"]) {
      const seat = await table.join("GM", { lang });
      await withActor(seat, "Xela", "void (await actor.sheet.render(true))");
      const shown = await seat.window();
      expect(await seat.violations(".tirada-sheet")).toEqual([]);
      expect(await overflowOf(shown)).toBe(0);
      await seat.screenshot(`traveller-dark-${lang}`, shown);
      await seat.page.close();
    }
  },
);

test("“Take a turn” on the hotbar is one macro that needs no token, and warns if it cannot", async () => {
  const slot = (number) => player.page.locator(`#hotbar [data-slot="${number}"]`);
  for (const number of [1, 2]) await player.drag(button(sheet, "Take a turn"), slot(number));
  await player.press(sheet.locator("[data-action=turnToHotbar]"));
  expect(await player.page.evaluate("game.macros.map(({ name }) => name)")).toEqual([`${NAME}: take a turn`]);
  await player.select();
  await player.press(slot(1));
  await expect.poll(() => stored("resources.light.value")).toBe(31);
  await change(`actor.toggleStatusEffect("dead")`);
  await player.press(slot(2));
  expect(await lastNotice()).toBe(`${NAME} is dead.`);
});
