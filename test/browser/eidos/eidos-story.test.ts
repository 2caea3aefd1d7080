import { beforeAll, expect, test } from "vitest";
import { openTable } from "../table.ts";
import { button, run, sheetOf, valueOf } from "../verbs.ts";

let table, gm, one, two;

const text = (seat) => seat.card().innerText();
const pick = (seat, label) => seat.press(button(seat.card().locator(".ask"), label).first());
const states = (name) => run(gm, `actor("${name}").effects.contents.flatMap(({ statuses }) => [...statuses]).sort()`);
const place = (name) => run(gm, `[actor("${name}").system.travel, actor("${name}").system.eido].join(" ")`);
const ride = (name) => run(gm, `actor("${name}").items.find(({ type }) => type === "conveyance").system.condition`);

async function press(seat, name, label, faces) {
  const sheet = await sheetOf(seat, name);
  await seat.dice({ d6: faces });
  await seat.press(button(sheet, label));
}

const turn = (seat, name, ...faces) => press(seat, name, "Take a turn", faces);

async function sit() {
  table = await openTable({ table: "eidos" });
  gm = await table.join("GM");
  one = await table.join("Player 1", { theme: "light" });
  two = await table.join("Player 2");
}

beforeAll(sit);

async function fallIntoTheSea() {
  await turn(one, "Xela", 6, 3);
  expect(await text(two)).toMatch(/Accident.*On foot · Rocky cliffs.*beside the sea.*too small.*house.*Light wound/s);
  expect(await valueOf(two, "Xela", "light")).toBe(1);
  await one.screenshot("eidos-fall");

  await turn(one, "Xela");
  expect(await one.page.locator("body").innerText()).toContain("is not finished");
  await pick(one, "Calm coast");
  expect([await place("Xela"), await states("Xela")]).toEqual(["swimming calmCoast", ["drifting"]]);

  await turn(one, "Xela", 2, 6);
  expect(await states("Xela")).toEqual(["drifting", "drowning"]);
  await turn(one, "Xela");
  await two.screenshot("eidos-drowning");
  await pick(two, "Roi rescues Xela");
  await pick(one, "aboard a boat");
  expect([await place("Xela"), await states("Xela")]).toEqual(["boat calmCoast", []]);
}

test("a xente cativa falls into the sea, is wounded, drifts, begins to drown and is rescued", fallIntoTheSea);

test("an oestrimio is blown off a cliff, and set down inland", async () => {
  await turn(two, "Breo", 6);
  expect([await text(one), await states("Breo")]).toEqual([expect.stringContaining("The wind takes"), ["drifting"]]);
  await turn(two, "Breo", 1);
  await gm.dice({ d6: [3] });
  await pick(two, "Other land");
  expect([await place("Breo"), await states("Breo")]).toEqual(["foot otherLand", []]);
  expect(await text(gm)).toContain("A special plant");
});

test("a rider loses mount control on gorse cliffs and falls, and the GM takes it all back", async () => {
  await turn(one, "Uxía", 6, 2, 4, 5);
  expect(await text(one)).toMatch(/Horse \+1.*The mount is lost.*On foot · Gorse cliffs.*Serious wound/s);
  await gm.screenshot("eidos-mount");
  await pick(one, "Other land");
  const now = async () => [await place("Uxía"), await ride("Uxía"), await valueOf(gm, "Uxía", "serious")];
  expect(await now()).toEqual(["foot otherLand", "lost", 1]);
  await gm.press(gm.card().locator(".withdraw"));
  await gm.press(button(await gm.window(), "Undo"));
  expect(await now()).toEqual(["mount gorseCliffs", "sound", 0]);
});

test("a boat drifts, and is then lost", async () => {
  await press(gm, "Roi", "Call an accident", []);
  expect([await place("Roi"), await states("Roi")]).toEqual(["boat calmCoast", ["drifting"]]);
  await turn(two, "Roi", 3, 6);
  expect([await place("Roi"), await states("Roi"), await ride("Roi")]).toEqual(["swimming calmCoast", [], "lost"]);
});

test("a cart breaks, and its driver rides the ox", async () => {
  await turn(one, "Sabela", 6);
  expect(await two.card().locator(".ask button").count()).toBe(0);
  await pick(one, "Ride the draught animal");
  expect([await place("Sabela"), await ride("Sabela")]).toEqual(["mount otherLand", "damaged"]);
});

test("an edited damage row changes the next result, and no earlier one", async () => {
  await turn(one, "Sabela", 6, 1, 6, 6);
  expect(await text(one)).toMatch(/house rows.*Light wound/s);
  await gm.sidebar("settings");
  await gm.press(button(gm.page, /damage rows/i));
  const editor = await gm.window();
  await editor.locator("[name=result2]").selectOption("mortal");
  await gm.press(editor.locator("[type=submit]"));
  await turn(one, "Sabela", 6, 6);
  expect(await text(one)).not.toContain("house");
  expect([await valueOf(gm, "Sabela", "light"), await valueOf(gm, "Sabela", "mortal")]).toEqual([1, 1]);
  expect(await one.card(-2).innerText()).toMatch(/house rows.*Light wound/s);
});

// This one seats a new table, so it comes last.
test("both players' pages pass axe after the rescue", { tags: "release" }, async () => {
  await sit();
  await fallIntoTheSea();
  for (const seat of [one, two]) expect(await seat.violations()).toEqual([]);
});
