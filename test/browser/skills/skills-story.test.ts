import { beforeAll, expect, test } from "vitest";
import { openTable } from "../table.ts";
import { button, rollFromSheet, run, valueOf } from "../verbs.ts";

const [NORA, TOM, IDRIS, MINA] = ["Nora Quill", "Tom Ashdown", "Idris Vale", "Mina Okafor"];
let table, gm, one, two;

const newest = () => run(gm, "game.messages.contents.at(-1)");
const cardOf = (seat, id) => seat.page.locator(`[data-message-id="${id}"]`).first();
const textOf = (seat, id) => cardOf(seat, id).innerText();
const pick = (seat, id, label) => seat.press(button(cardOf(seat, id).locator(".ask"), label).first());

/** Rolls from the dialog in front, and gives the new card. */
async function roll(seat, faces) {
  await seat.dice({ d6: faces });
  await seat.press((await seat.window()).locator("[type=submit]"));
  return newest();
}

async function answer(seat, request, name, faces) {
  await pick(seat, request, new RegExp(`^(?!.*helps).*${name}`));
  return roll(seat, faces);
}

async function sit() {
  table = await openTable({ table: "skills" });
  gm = await table.join("GM");
  one = await table.join("Player 1", { theme: "light" });
  two = await table.join("Player 2");
}

beforeAll(sit);

async function climbTheWall() {
  await gm.sidebar("actors");
  await gm.press(button(gm.page, "Ask for a roll"));
  const dialog = await gm.window();
  await dialog.locator("[name=what]").selectOption({ label: "Athletics" });
  await dialog.getByLabel("What it is for").fill("Over the <wall>");
  await gm.screenshot("skills-request-dialog");
  await gm.press(dialog.locator("[type=submit]"));
  const wall = await newest();
  expect(await textOf(two, wall)).toMatch(/Over the <wall>.*Difficulty 8/s);

  const untrained = await answer(two, wall, IDRIS, [4, 5]);
  expect(await textOf(two, untrained)).toMatch(/Failure.*Untrained.*Difficulty 10, margin −1/s);

  const critical = await answer(one, wall, NORA, [5, 5]);
  await one.screenshot("skills-critical");
  await pick(one, critical, "A companion passes");
  await pick(one, critical, IDRIS);
  expect(await textOf(two, untrained)).toContain(`Passes, thanks to ${NORA}`);

  const will = await valueOf(gm, TOM, "will");
  const bought = await answer(one, wall, TOM, [1, 3]);
  expect(await textOf(one, bought)).toMatch(/Success for 2.*Critical for 7/s);
  await pick(one, bought, "Success for 2");
  expect(await valueOf(two, TOM, "will")).toBe(will - 2);

  const endurance = await valueOf(gm, MINA, "endurance");
  const hurt = await answer(two, wall, MINA, [2, 2]);
  await gm.screenshot("skills-failure");
  await gm.dice({ d6: [4] });
  await pick(gm, hurt, "1d6 Endurance");
  expect(await valueOf(two, MINA, "endurance")).toBe(endurance - 4);
  expect(await textOf(one, wall)).toContain("The group passes: 5 of the 4");
  await gm.press(button(cardOf(gm, hurt).locator(".picked"), /Undo/));
  expect(await valueOf(two, MINA, "endurance")).toBe(endurance);
  expect(await textOf(one, wall)).toContain("The group passes: 4 of the 4");
}

test(
  "a group climbs a wall: a critical carries the untrained one, Will buys a pass, and another pass hurts",
  climbTheWall,
);

test("a lie to the guard shows its player no number and no margin", async () => {
  await one.target("Guard");
  const dialog = await rollFromSheet(one, NORA, "Charm");
  expect(await dialog.evaluate((element) => element.innerHTML)).not.toMatch(/%|Empathy 2|10–14/);
  const lie = await roll(one, [3, 4]);
  expect(await textOf(gm, lie)).toContain("Difficulty 10, margin −1");
  for (const seat of [one, two]) {
    const markup = await cardOf(seat, lie).locator(".message-content").innerHTML();
    expect(markup).toContain("The difficulty is hidden");
    expect(markup).not.toMatch(/\b10\b|margin|−1|Success for|Empathy/);
  }
  await one.screenshot("skills-hidden");
});

test("one player picks another's pocket, and the other picks the skill that counters", async () => {
  await one.target(IDRIS);
  await rollFromSheet(one, NORA, "Stealth");
  const theft = await roll(one, [3, 4]);
  expect(await cardOf(one, theft).locator(".ask button").count()).toBe(0);
  await two.screenshot("skills-counter");
  await pick(two, theft, "Awareness 2");
  expect(await textOf(one, theft)).toMatch(/Success.*Awareness 2.*Difficulty 10, margin \+0/s);
});

test("two offer help at once, and one is accepted", async () => {
  const asking = await rollFromSheet(one, TOM, "Athletics");
  await asking.getByLabel(`Against ${IDRIS}`).uncheck();
  await asking.getByLabel("Ask for help first").check();
  const task = await roll(one, []);
  await pick(one, task, `${NORA} helps`);
  await pick(two, task, `${MINA} helps`);
  for (const seat of [one, two]) await seat.dice({ d6: [4, 4] });
  const submits = await Promise.all([one, two].map(async (seat) => (await seat.window()).locator("[type=submit]")));
  await Promise.all(submits.map((submit) => submit.dispatchEvent("click")));
  await table.idle();
  expect((await textOf(gm, task)).match(/helps Tom Ashdown: \+2/g)).toHaveLength(1);
  const told = await Promise.all([one, two].map(async (seat) => (await seat.page.locator("body").innerText()).trim()));
  expect(told.some((text) => text.includes("A task has only one helper"))).toBe(true);
  for (const seat of [one, two]) await seat.page.keyboard.press("Escape");
  const helped = await answer(one, task, TOM, [2, 2]);
  expect(await textOf(gm, helped)).toMatch(/Success.*Help from/s);
});

test("snake eyes gives one box", async () => {
  await rollFromSheet(two, MINA, "Athletics");
  const snake = await roll(two, [1, 1]);
  await button(cardOf(two, snake), "Mark an experience box").dblclick();
  await table.idle();
  expect(await valueOf(gm, MINA, "experience")).toBe(1);
  expect(await textOf(one, snake)).toContain("Snake eyes");
});

test("an attack on the guard is an opposed check with a weapon, whose damage the GM can take back", async () => {
  const before = await valueOf(gm, "Guard");
  await one.target("Guard");
  const dialog = await rollFromSheet(one, NORA, "Melee");
  await dialog.getByLabel("Attack with").selectOption({ index: 1 });
  await dialog.getByLabel("Difficulty").fill("4");
  await table.idle();
  expect(await dialog.innerText()).toMatch(/1d6 ?\+ ?\d/);
  const blow = await roll(one, [6, 6, 2]);
  expect(await textOf(two, blow)).toMatch(/Critical.*Guard/s);
  expect(await valueOf(two, "Guard")).toBe(before - 3);
  await gm.press(cardOf(gm, blow).locator(".withdraw"));
  await gm.press(button(await gm.window(), "Undo"));
  expect(await valueOf(two, "Guard")).toBe(before);
});

// This one seats a new table, so it comes last.
test("the GM's page and a player's pass axe after the climb", { tags: "release" }, async () => {
  await sit();
  await climbTheWall();
  for (const seat of [gm, one]) expect(await seat.violations()).toEqual([]);
});
