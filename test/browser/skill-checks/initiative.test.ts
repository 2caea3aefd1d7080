import { expect, test } from "vitest";
import { openTable } from "../table.ts";
import { button, run } from "../verbs.ts";

async function enlist(gm, ...tokens) {
  await gm.select(...tokens);
  const tracker = await gm.sidebar("Combat");
  await gm.press(button(tracker, "Add selected tokens"));
  return tracker;
}

async function roll(seat, name, d6) {
  await seat.dice({ d6 });
  await seat.press(button(await seat.sidebar("Combat"), `Roll initiative for ${name}`));
  return seat.card().locator(".dice-formula").innerText();
}

const setAwareness = (gm, name, level) =>
  run(
    gm,
    `actor("${name}").items.find(({ system }) => system.key === "awareness").update({ "system.level": ${level} })`,
  );

async function combatTicked(seat, name) {
  await run(seat, `void api.rollCheck(actor("${name}"), "athletics", { dialog: true })`);
  const box = seat.page.getByRole("checkbox", { name: "In combat" });
  const ticked = await box.isChecked();
  await seat.press(seat.page.locator(".tirada-roll-dialog [type=submit]"), "Escape");
  await expect.poll(() => box.count()).toBe(0);
  return ticked;
}

test(
  "initiative adds Awareness, and those in a combat that has begun check as in combat",
  { tags: "release" },
  async () => {
    const table = await openTable({ table: "skills" });
    const gm = await table.join("GM");
    const player = await table.join("Player 2", { theme: "light" });
    await setAwareness(gm, "Guard", 3);
    const tracker = await enlist(gm, "Guard", "Idris Vale");
    expect(await button(await player.sidebar("Combat"), /Roll initiative/).count()).toBe(1);
    expect(await player.violations("#sidebar")).toEqual([]);
    await player.screenshot("initiative-light", player.page.locator("#sidebar"));
    expect(await roll(player, "Idris Vale", [4, 5])).toBe("2d6 + 2");
    expect(await roll(gm, "Guard", [1, 2])).toBe("2d6 + 3");
    expect(await tracker.locator(".token-name").allInnerTexts()).toEqual(["Idris Vale", "Guard"]);
    expect(await tracker.locator(".token-initiative").allInnerTexts()).toEqual(["11", "6"]);
    expect(await combatTicked(player, "Idris Vale")).toBe(false);

    await gm.press(button(tracker, "Begin combat"));
    await gm.press(button(tracker, "Next turn"));
    expect(await tracker.locator("[aria-current]").innerText()).toContain("Guard");
    expect(await gm.violations("#sidebar")).toEqual([]);
    await gm.screenshot("initiative-dark");
    expect(await combatTicked(player, "Idris Vale")).toBe(true);
    expect(await combatTicked(gm, "Nora Quill")).toBe(false);
    await gm.press(button(tracker, "End combat"));
    expect(await combatTicked(player, "Idris Vale")).toBe(false);
  },
);

test("a rule set that names no skill rolls a plain 2d6", { tags: "release" }, async () => {
  const gm = await (await openTable({ table: "dungeon" })).join("GM");
  const fighter = await run(gm, `game.users.getName("Player 1").character.name`);
  await enlist(gm, fighter, "Goblin 1");
  expect(await roll(gm, fighter, [3, 4])).toBe("2d6");
  expect(await roll(gm, "Goblin 1", [3, 4])).toBe("2d6");
});
