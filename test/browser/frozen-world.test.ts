import { expect, test } from "vitest";
import { FORMAT } from "../../src/foundry/format.ts";
import { frozenFormats, readFrozen } from "../frozen/frozen.ts";
import { openTable } from "./table.ts";
import { button, run } from "./verbs.ts";

async function open(world) {
  const table = await openTable();
  table.server.load(world);
  return table;
}

const drawCards = `Promise.all(game.messages.contents.map(async (message) => {
  const html = document.body.appendChild(await message.renderHTML());
  const text = html.querySelector(".message-content").innerText;
  await new Promise((resolve) => setTimeout(resolve));
  html.remove();
  return text;
}))`;

/** Draws one sheet for each value of `key`, an expression in `each`, which is an actor or an item. */
const drawSheets = (key) => `(async () => {
  const actors = [...game.actors, ...canvas.tokens.placeables.flatMap(({ actor }) => (actor.isToken ? actor : []))];
  const held = [...game.items, ...actors.flatMap(({ items }) => items.contents)];
  const distinct = new Map([...actors, ...held].map((each) => [JSON.stringify(${key}), each])).values();
  const drawn = [];
  for (const { sheet } of distinct) {
    await sheet.render({ force: true });
    drawn.push(sheet.element.querySelector(".window-content").textContent);
    await sheet.close();
  }
  return drawn;
})()`;

async function expectCardsInWords(seat, world) {
  const cards = await run(seat, drawCards);
  const faults = await run(
    seat,
    `["newer", "unreadable"].map((key) => game.i18n.localize("TIRADA.card." + key).split("{")[0])`,
  );
  expect(cards.length).toBe(Object.keys(world.ChatMessage).length);
  expect(cards.filter((text) => !text || [...faults, "undefined"].some((each) => text.includes(each)))).toEqual([]);
}

async function expectSheetsInWords(seat, key, moreThan) {
  const sheets = await run(seat, drawSheets(key));
  expect(sheets.length).toBeGreaterThan(moreThan);
  expect(sheets.filter((text) => !text || text.includes("undefined"))).toEqual([]);
}

test("the oldest world's cards, and a sheet of each type and rule set, are drawn in words", async () => {
  const { world } = readFrozen(Math.min(...frozenFormats()));
  const gm = await (await open(world)).join("GM");
  await expectCardsInWords(gm, world);
  const types = new Set(Object.values(world.Actor).map(({ type }) => type));
  await expectSheetsInWords(gm, `[each.type, each.type === "character" && each.system.ruleset]`, types.size);
  expect(await gm.notices()).toEqual([]);
});

test.each(frozenFormats())(
  "every card and sheet of format %i is drawn in words",
  { tags: "release", timeout: 240_000 },
  async (format) => {
    const { world } = readFrozen(format);
    const table = await open(world);
    const [gm, player] = [await table.join("GM"), await table.join("Player 1", { lang: "gl" })];
    for (const seat of [gm, player]) await expectCardsInWords(seat, world);
    const key = `each.documentName === "Actor" ? each.uuid : [each.name, each.system]`;
    await expectSheetsInWords(gm, key, Object.keys(world.Actor).length);
    expect(await player.page.locator("#tirada-waiting").innerText()).toContain("(1)");
    expect([...(await gm.notices()), ...(await player.notices())]).toEqual([]);
    await gm.screenshot(`frozen-world-${format}`);
  },
);

test("no sheet, editor or panel overwrites what a later release stored", async () => {
  const { world } = readFrozen(FORMAT);
  const later = { format: FORMAT + 1, rows: "unknown", critical: "unknown", dismissed: "unknown" };
  const settings = Object.values(world.Setting).filter(({ key }) => /effectLists|damageRows/.test(key));
  for (const setting of settings) setting.value = JSON.stringify(later);
  const user = Object.values(world.User).find(({ name }) => name === "GM");
  user.flags = { tirada: { waiting: later } };
  const fighter = Object.values(world.Actor).find(({ name }) => name === "Fighter");
  Object.assign(fighter.system, later);
  const table = await open(world);
  const gm = await table.join("GM");
  const words = (key) => run(gm, `game.i18n.localize("TIRADA.${key}")`);
  const lastNotice = async () => (await gm.notices()).at(-1);

  await expect.poll(lastNotice).toContain("(3)");
  await gm.press(button(gm.page.locator("#tirada-waiting"), /^Dismiss:/).first());
  expect(await lastNotice()).toMatch(/waiting panel.*later version/);
  const sheet = await gm.openSheet("Fighter");
  const health = sheet.locator('[name="system.resources.hp.value"]');
  await health.fill("1");
  await gm.press(health, "Tab");
  expect(await lastNotice()).toMatch(/^Fighter: a later version/);
  expect(await health.inputValue()).toBe(String(fighter.system.resources.hp.value));
  for (const key of ["effectLists", "damageRows"]) {
    await gm.press(button(await gm.sidebar("Settings"), await words(`${key}.open`)));
    const editor = gm.page.locator(key === "effectLists" ? ".tirada-effect-lists" : ".tirada-damage-rows");
    await gm.press(editor.locator("[type=submit]"));
    expect(await editor.getByRole("alert").innerText()).toContain(`${await words(`${key}.name`)}: a later version`);
  }
  await gm.screenshot("newer-format");
  const stored = table.server.dump();
  expect([stored.Setting, stored.User, stored.Actor]).toEqual([world.Setting, world.User, world.Actor]);
});
