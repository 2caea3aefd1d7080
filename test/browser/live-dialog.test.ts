import { beforeAll, expect, test } from "vitest";
import { openHomebrew, save } from "./homebrew-verbs.ts";
import { openTable } from "./table.ts";
import { run } from "./verbs.ts";

let table, gm;

beforeAll(async () => {
  table = await openTable();
  gm = await table.join("GM");
});

async function happens(expression) {
  const result = await run(gm, expression);
  await table.idle();
  return result;
}

test("an open dialog follows an Aid, a new target and new gear, keeps what is typed, and rolls what it shows", async () => {
  await gm.target("Goblin 1");
  await happens(`void api.rollMove(actor("Fighter"), "dungeon.melee", { dialog: true })`);
  const dialog = gm.page.locator(".tirada-roll-dialog");
  await dialog.locator("[name=bonus]").fill("1");
  await dialog.locator("[name=reason]").fill("High round");
  for (let left = "round".length; left; left--) await gm.page.keyboard.press("ArrowLeft");

  await gm.dice({ d6: [6, 6] });
  const aid = await happens(`api.rollMove(actor("Ranger"), "dungeon.aid", { ally: actor("Fighter").uuid })`);
  expect(await dialog.innerText()).toContain("“Ranger: Aid” still waits for the GM’s pick");
  await happens(`api.decide("${aid}", { option: "advantage" })`);
  await happens(`canvas.tokens.placeables.find(({ name }) => name === "Goblin 2").setTarget(true)`);
  const crowbar = `{ type: "gear", name: "Crowbar", sort: 9e6, system: { weapon: "melee", equipped: true } }`;
  await happens(`Item.create(${crowbar}, { parent: actor("Fighter") })`);
  await gm.page.keyboard.type("g");
  await dialog.locator("select[name$=item]").selectOption({ label: "Crowbar" });
  await table.idle();

  const shown = await dialog.innerText();
  expect(shown).toContain("Goblin 2");
  expect(shown).not.toMatch(/Goblin 1|still waits/);
  expect(await dialog.locator("[name^=carried]").isChecked()).toBe(true);
  const formula = await dialog.locator(".formula").innerText();
  await gm.press(dialog.locator("[type=submit]"));
  const start = await run(gm, "game.messages.contents.at(-1).system.start");
  expect(start).toMatchObject({
    item: { name: "Crowbar" },
    targets: [{ name: "Goblin 2" }],
    roll: { mode: "advantage" },
  });
  expect(start.roll.modifiers).toContainEqual({ source: "High ground", value: 1 });
  expect((await run(gm, "game.messages.contents.at(-1).rolls[0].formula")).replace(/ /g, "")).toBe(
    formula.replace(/ /g, ""),
  );
});

test("a change that nothing announced is shown in place of the roll", async () => {
  await happens(`void api.rollMove(actor("Fighter"), "dungeon.defend", { dialog: true })`);
  await happens(`Hooks.on("tirada.modifiers", ({ modifiers }) => modifiers.push({ label: "Blessed", bonus: 2 }))`);
  const dialog = gm.page.locator(".tirada-roll-dialog");
  await gm.press(dialog.locator("[type=submit]"));
  expect(await dialog.innerText()).toContain("Blessed +2");
  await gm.press(dialog.locator("[type=submit]"));
  expect(await gm.card().innerText()).toContain("Blessed +2");
});

test("Export takes along the move that a chosen one calls for", async () => {
  const moves = [
    { id: "homebrew.sneak", effects: [{ type: "move", move: "homebrew.slip-away" }], text: { en: { name: "Sneak" } } },
    { id: "homebrew.slip-away", text: { en: { name: "Slip Away" } } },
  ];
  const items = moves.map((move) => ({ type: "move", name: move.text.en.name, system: { definition: move } }));
  await happens(`Item.createDocuments(${JSON.stringify(items)}).then(() => {})`);
  const dialog = await openHomebrew(gm, "export");
  await dialog.getByLabel("Sneak").check();
  await dialog.getByLabel("Slip Away").uncheck();
  const [file] = Object.values(await save(gm, dialog, "json"));
  expect(JSON.parse(file).moves.map(({ id }) => id)).toEqual(["homebrew.sneak", "homebrew.slip-away"]);
});

test("an open check follows a new target and a bonus that arrives", async () => {
  const skills = await openTable({ table: "skills" });
  const seat = await skills.join("GM");
  await run(seat, `void api.rollCheck(actor("Nora Quill"), "melee", { dialog: true })`);
  const dialog = await seat.window();
  expect(await dialog.innerText()).not.toContain("Lucky break");
  await seat.target("Guard");
  await run(seat, `actor("Nora Quill").update({ "system.carried": [{ id: "a", source: "Lucky break", bonus: 2 }] })`);
  await skills.idle();
  expect(await dialog.innerText()).toContain("Lucky break");
  await seat.press(dialog.locator("[type=submit]"));
  const start = await run(seat, "game.messages.contents.at(-1).system.start");
  expect(start.opponent.name).toBe("Guard");
  expect(start.modifiers).toContainEqual(expect.objectContaining({ source: "Lucky break", value: 2 }));
});
