import { expect, test } from "vitest";
import { exampleModule } from "../api-samples.ts";
import { openTable } from "./table.ts";
import { button, rollFromSheet, run } from "./verbs.ts";

const greeting = (seat) => seat.page.locator(".tirada-welcome");
const choice = (seat, id) => greeting(seat).locator(`[data-id=${id}]`);
const tokens = (seat) => seat.page.locator(".pg-token-name").allInnerTexts();
const owned = (seat) => run(seat, `game.actors.filter(({ isOwner }) => isOwner).map(({ name }) => name)`);
const ruleset = (seat) => run(seat, `game.settings.get("tirada", "ruleset")`);
const stored = ({ server }) =>
  JSON.parse(JSON.stringify(server.dump(), (key, value) => (key === "_stats" || value === null ? undefined : value)));

async function choose(seat, id) {
  await choice(seat, id).press("Enter");
  await greeting(seat).waitFor({ state: "detached" });
  await seat.window();
  await seat.press(seat.page.locator("body"), "Escape");
}

test("a new world greets its GM in their language, and a double click sets one table that can be played", async () => {
  const table = await openTable({ table: "empty" });
  const player = await table.join("Player 1");
  const gm = await table.join("GM", { lang: "es" });
  await choice(gm, "guardian").waitFor();
  expect(await greeting(gm).locator("li p").allInnerTexts()).toEqual(Array(4).fill(expect.stringMatching(/\w.*\.$/)));
  expect(await greeting(player).count()).toBe(0);
  expect(await gm.violations()).toEqual([]);
  await gm.screenshot("welcome-dark");

  await choice(gm, "guardian").dblclick();
  await greeting(gm).waitFor({ state: "detached" });
  await expect
    .poll(() => gm.page.locator("body > .application .window-title").allInnerTexts())
    .toEqual([expect.stringContaining("Guardián")]);
  await gm.screenshot("welcome-table");
  const [warden, , ...foes] = await tokens(player);
  expect(foes).toEqual(["Esqueleto 1", "Esqueleto 2", "Esqueleto 3"]);
  expect(await owned(player)).toEqual([warden, "El grupo"]);
  expect(await run(player, "game.user.character.name")).toBe(warden);
  expect(await run(gm, `game.actors.getName("El grupo").system.members.length`)).toBe(2);
  expect(await ruleset(player)).toBe("guardian");
  const scene = await run(gm, "canvas.scene.toObject()");
  expect(scene.backgroundColor ?? scene.levels[0].background.color).toBe("#6f6a5c");
  expect(scene.tokens.map(({ level }) => level)).toEqual(Array(5).fill(scene.levels?.[0]._id));

  await player.target("Esqueleto 2");
  const dialog = await rollFromSheet(player, warden, "Fight");
  await dialog.getByRole("radio", { name: "STR" }).press("Space");
  await player.dice({ d10: [8, 7] }, { d8: [3] });
  await player.press(dialog.locator("[type=submit]"));
  await expect
    .poll(() => run(gm, `[1, 2, 3].map((n) => actor("Esqueleto " + n).system.resources.hp.value)`))
    .toEqual([10, 6, 10]);

  const played = stored(table);
  await gm.press(button(await gm.sidebar("Settings"), "Elegir reglamento y ejemplo"));
  await choose(gm, "guardian");
  expect(stored(table)).toEqual(played);
});

test("closing the greeting ends it, and a module's rule set is offered with no example", async () => {
  const table = await openTable({ table: "empty", modules: [exampleModule] });
  const gm = await table.join("GM");
  await choice(gm, "salvage").waitFor();
  expect(await greeting(gm).locator("li").last().innerText()).toContain("2d10");
  await gm.press(greeting(gm).locator("[data-action=close]"));
  await gm.reload();
  expect(await greeting(gm).count()).toBe(0);

  await gm.press(button(gm.page, "Try another rule set"));
  await choice(gm, "salvage").press("Enter");
  await expect.poll(() => ruleset(gm)).toBe("salvage");
  expect(await run(gm, "[game.actors.size, game.scenes.size]")).toEqual([0, 0]);
});

test("a world with actors is not greeted, and a write that is refused there is explained", async () => {
  const table = await openTable();
  const gm = await table.join("GM");
  expect([await greeting(gm).count(), table.server.writes]).toEqual([0, []]);
  const before = stored(table);
  await gm.press(button(gm.page, "Try another rule set"));
  table.expectError(/The server refused/);
  table.server.refuseNext(({ type }) => type === "Actor");
  await gm.press(choice(gm, "guardian"));
  await expect
    .poll(() => greeting(gm).getByRole("alert").innerText())
    .toMatch(/The world is as it was.*The server refused/);
  expect(stored(table)).toEqual(before);
  expect(await gm.violations()).toEqual([]);
  await gm.screenshot("welcome-refused", greeting(gm));
});

test("the greeting is accessible in the light theme and in Turkish", { tags: "release" }, async () => {
  const table = await openTable({ table: "empty", modules: [exampleModule] });
  const gm = await table.join("GM", { lang: "tr", theme: "light" });
  await choice(gm, "salvage").waitFor();
  expect(await greeting(gm).locator("li").last().innerText()).toContain("2d10");
  expect(await gm.violations()).toEqual([]);
  await gm.screenshot("welcome-light");
});
