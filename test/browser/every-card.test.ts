import { afterEach, beforeAll, expect, test } from "vitest";
import { openTable } from "./table.ts";
import { button, rollFromSheet, run } from "./verbs.ts";

const NORA = `actor("Nora Quill")`;

const HEROES = ["dungeon.fighter", "eidos.xela"].concat(
  ["nora", "idris", "mina", "tom"].map((name) => `skills.${name}`),
);
let table, gm, one, sources;

beforeAll(async () => {
  const actors = HEROES.map((from) => ({ from, owner: "Player 1", linked: true }));
  table = await openTable({ table: { settings: { "tirada.ruleset": "skills" }, actors } });
  [gm, one] = [await table.join("GM"), await table.join("Player 1")];
  sources = await run(gm, "JSON.stringify(game.actors.map((each) => each.toObject()))");
});

afterEach(async () => {
  await run(gm, `ChatMessage.deleteDocuments(game.messages.map(({ id }) => id)).then(() => {})`);
  const deleted = `${sources}.filter(({ _id }) => !game.actors.has(_id))`;
  await run(gm, `Actor.implementation.createDocuments(${deleted}, { keepId: true }).then(() => {})`);
  await table.idle();
  for (const seat of [gm, one]) await seat.page.evaluate("void globalThis.queuedDice?.splice(0)");
  await expect.poll(() => waiting(gm)).toBe(0);
});

const body = (seat) => seat.card().locator(".message-content");
const waiting = (seat) => seat.page.locator("#tirada-waiting [data-action=jump]").count();

test.each([
  ["harm", "Fighter", `api.startHarm({ formula: "1d6", targets: [actor("Fighter")], rollMode: "blindroll" })`, []],
  ["check", "Mina Okafor", `api.rollCheck(actor("Mina Okafor"), "athletics", { rollMode: "blindroll" })`, [1, 1]],
  ["turn", "Xela", `api.takeTurn(actor("Xela"), { rollMode: "blindroll" })`, [6, 3]],
  ["accident", "Xela", `api.callAccident(actor("Xela"), { rollMode: "blindroll" })`, [3]],
])("a blind %s is on no player's page, and reads once its actor is gone", async (kind, hero, post, faces) => {
  const poster = ["check", "turn"].includes(kind) ? one : gm;
  await (kind === "check" ? one : gm).dice({ d6: faces });
  await run(poster, post);
  await table.idle();
  if (kind !== "check") {
    await expect.poll(() => waiting(gm)).toBeGreaterThan(0);
    await gm.press(button(gm.card(), "Settle"));
  }
  expect(await body(gm).locator(".die-face").count()).toBeGreaterThan(0);
  await expect.poll(() => waiting(gm)).toBeGreaterThan(0);
  expect([await body(one).innerText(), await waiting(one), await one.notices()]).toEqual([
    "This roll is private.",
    0,
    [],
  ]);
  expect(await one.card().innerHTML()).not.toMatch(/band-|die-face|data-option/);

  await gm.cardMenu(gm.card(), "Reveal to everyone");
  await run(gm, `game.actors.getName("${hero}").delete()`);
  await table.idle();
  await expect.poll(() => body(gm).innerText()).toContain(`${hero} no longer exists`);
  expect(await body(one).locator(".die-face").count()).toBeGreaterThan(0);
});

test("a card that is mangled while it is open stops neither other rolls nor other cards", async () => {
  await one.dice({ d6: [6, 6] });
  const id = await run(one, `api.rollCheck(${NORA}, "athletics")`);
  await table.idle();
  await run(one, `api.decide("${id}", { option: "companion" })`);
  await run(one, `game.messages.get("${id}").update({ "system.start.party": "everyone" })`);
  await run(gm, `api.requestRoll({ skill: "stealth", actors: [actor("Idris Vale")] })`);
  await run(gm, `actor("Idris Vale").delete()`);
  await expect.poll(() => body(gm).innerText()).toContain("Idris Vale no longer exists");
  expect(await gm.card(0).innerText()).toContain("This card cannot be read");
  const dialog = await rollFromSheet(one, "Tom Ashdown", "Athletics");
  expect(await dialog.locator("[type=submit]").count()).toBe(1);
});

test("a request whose character is gone says why its button is off", async () => {
  await run(gm, `api.requestRoll({ skill: "athletics", actors: [${NORA}] })`);
  await run(gm, `${NORA}.delete()`);
  await expect.poll(() => body(gm).innerText()).toContain("Nora Quill no longer exists");
  expect(await body(gm).locator("[data-option=line0]").isDisabled()).toBe(true);
});
