import path from "node:path";
import { beforeAll, expect, test } from "vitest";
import { moor } from "../moor-ruleset.ts";
import { openTable } from "./table.ts";
import { button, run } from "./verbs.ts";

const lastStart = (seat) => run(seat, "game.messages.contents.at(-1).system.start");

const omens = path.join(import.meta.dirname, "omens-module");

let gm;

beforeAll(async () => {
  gm = await (await openTable({ modules: [omens] })).join("GM");
});

test("a link in chat makes a move or asks for it, and a broken one says why", async () => {
  await gm.say("[[/move dungeon.melee attribute=str]] [[/move dungeon.melee attribute=cha]] [[/move dungeon.fly]]");
  expect(await gm.card(0).locator(".tirada-link").allTextContents()).toEqual([
    expect.stringContaining("Melee"),
    expect.stringContaining("is not rolled with “cha”"),
    expect.stringContaining("There is no move “dungeon.fly”"),
  ]);
  await gm.select("Ranger");
  await gm.target("Goblin 1");
  await gm.press(button(gm.card(0), /^Melee/));
  await gm.press((await gm.window()).locator("[type=submit]"));
  expect(await lastStart(gm)).toMatchObject({ move: { id: "dungeon.melee" } });
  await gm.press(button(gm.card(0), "Ask for this roll"));
  expect(await lastStart(gm)).toMatchObject({ kind: "request", what: "dungeon.melee", attribute: "str" });
  await gm.select();
  await gm.target();
  await run(gm, `ChatMessage.deleteDocuments(game.messages.map(({ id }) => id)).then(() => {})`);
});

test("a homebrew rule set has skill links and requests, and a module adds a link, a button and a dialog field", async () => {
  await run(gm, `api.registerRuleset(${JSON.stringify(moor)})`);
  await run(
    gm,
    `Promise.all(["Ada", "Bo"].map((name) => Actor.create({ name, type: "character", ownership: { default: 3 }, system: { ruleset: "moor" } })))`,
  );
  await run(gm, `game.user.update({ character: game.actors.getName("Ada").id })`);
  await gm.say("[[/check hide 9]] [[/omen crows dusk]]");
  const links = gm.card(0);
  expect(await links.locator(".tirada-link").allTextContents()).toEqual([
    "Hide (difficulty 9)Ask",
    "Omen of crows (dusk)",
  ]);
  const dialog = gm.page.locator(".tirada-roll-dialog");
  await button(links, "Hide (difficulty 9)").first().click();
  await gm.press(dialog.locator("[type=submit]"));
  expect(await lastStart(gm)).toMatchObject({ ruleset: "moor", skill: { id: "hide" }, task: { difficulty: 9 } });
  await gm.press(button(links, "Ask for this roll"));
  expect((await lastStart(gm)).who.map(({ name }) => name).sort()).toEqual(["Ada", "Bo"]);

  await gm.press(button(links, "Omen of crows"));
  const actors = await gm.sidebar("Actors");
  await gm.press(button(actors, "Read the <b>omens</b>"));
  expect(await run(gm, "seen")).toEqual(["Ada", "pressed"]);

  await gm.press(button(actors, "Ask for a roll"));
  const asked = await dialog.locator("[name=what] option[value^=skill]").allTextContents();
  expect(asked).toEqual(["Brawl", "Hide", "Track"]);
  await gm.press(dialog.locator("[type=submit]"));
  expect(await lastStart(gm)).toMatchObject({ kind: "request", what: "skill:brawl" });

  await run(gm, `void api.rollMove(game.user.character, "moor.steady", { dialog: true })`);
  await dialog.getByLabel("Good omen").check();
  await expect.poll(() => dialog.innerText()).toMatch(/Bo \(\+0\)[^]*The crows are watching/);
  await dialog.locator("[name=ally]").selectOption({ label: "Bo (+0)" });
  await gm.press(dialog.locator("[type=submit]"));
  expect((await lastStart(gm)).roll.modifiers.map(({ value }) => value)).toEqual([0, 2]);
});
