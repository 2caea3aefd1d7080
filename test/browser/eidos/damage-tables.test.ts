import { expect, test } from "vitest";
import { openTable } from "../table.ts";
import { button, run } from "../verbs.ts";

const stored = (seat) => run(seat, `game.settings.get("tirada", "damageRows")`);

async function openEditor(gm) {
  await gm.press(button(await gm.sidebar("Settings"), await run(gm, `game.i18n.localize("TIRADA.damageRows.open")`)));
  const editor = gm.page.locator(".tirada-damage-rows");
  await editor.waitFor();
  return editor;
}

async function drawByHand() {
  const table = await openTable({ table: "eidos" });
  const gm = await table.join("GM");
  const player = await table.join("Player 1", { lang: "gl", theme: "light" });
  const list = await gm.openPack("eidos-tables");
  await gm.press(button(list, "Import Damage: rocky cliffs +2 (house rows)"));
  const sheet = await gm.open(await gm.sidebar("Tables"), "Damage: rocky cliffs +2 (house rows)");
  await gm.dice({ d6: [6] });
  await gm.press(button(sheet, "Draw"));
  expect(await gm.card().innerText()).toMatch(/rocky cliffs \+2 \(house rows\)[^]*8\s+Mortal wound/);
  expect(await player.card().innerText()).toMatch(
    /rochosos \+2 \(filas da casa\)[^]*son da casa[^]*8\s+Ferida mortal/i,
  );
  const theirList = await player.openPack("eidos-tables");
  const theirs = await player.open(theirList, "Dano: Outros Eidos de Terra −2 (filas da casa)");
  await player.dice({ d6: [1] });
  await player.press(button(theirs, "Draw"));
  expect(await gm.card().innerText()).toMatch(/other land −2[^]*-1\s+Unhurt/);
  return { gm, player, sheet, theirs, theirList };
}

test("a table is drawn by hand, read in each language, and follows the rows that the GM enters", async () => {
  const { gm, player, sheet, theirs, theirList } = await drawByHand();
  expect(await gm.violations("#chat")).toEqual([]);

  const editor = await openEditor(gm);
  await gm.press(button(editor, "Save"));
  await expect.poll(() => editor.count()).toBe(0);
  expect(await stored(gm), "the house rows, saved unchanged").toEqual({});

  await openEditor(gm);
  const field = (name) => editor.locator(`[name=${name}]`);
  const refusal = async () => {
    await gm.press(button(editor, "Save"));
    return editor.getByRole("alert").innerText();
  };
  await field("max0").fill("one");
  expect(await refusal()).toContain("Row 1: a total must be a whole number");
  expect(await field("max0").inputValue()).toBe("one");
  await field("max0").fill("2");
  expect(await refusal()).toBe("Two rows cover a total of 2.");
  await field("max0").fill("−1");
  await gm.press(button(editor, "Remove: Row 6"));
  expect(await refusal()).toBe("No row covers a total of 0.");
  await gm.press(button(editor, "Add a row"));
  await field("min5").fill("0");
  await field("max5").fill("1");
  expect(await refusal()).toBe("Row 6 has no result.");
  expect(await stored(gm)).toEqual({});
  expect(await gm.violations(".tirada-damage-rows")).toEqual([]);
  await gm.screenshot("damage-rows-dark", editor);
  await field("result5").selectOption("shock");
  await field("result4").selectOption("death");
  await gm.press(button(editor, "Save"));

  await expect.poll(() => theirs.locator("tbody tr").count()).toBe(6);
  await expect.poll(() => theirs.innerText()).toContain("0 to 1");
  for (const shown of [theirs, theirList]) await expect.poll(() => shown.innerText()).not.toContain("da casa");
  expect(await (await gm.sidebar("Tables")).innerText()).not.toContain("house");
  await gm.dice({ d6: [6] });
  await gm.press(button(sheet, "Draw"));
  expect(await gm.card().innerText()).toContain("Instant death");
  expect(await gm.card().innerText()).not.toContain("house");
  expect(await gm.card(-3).innerText()).toMatch(/house rows[^]*Mortal wound/);

  await openEditor(gm);
  await run(
    gm,
    `void game.settings.set("tirada", "damageRows", { rows: [{ min: null, max: null, result: "shock" }] })`,
  );
  await expect.poll(() => editor.locator("select").count(), { message: "an open editor follows the rows" }).toBe(1);
  await gm.press(button(editor, "Restore the house rows"));
  await gm.press(button(editor, "Save"));
  expect(await stored(player)).toEqual({});
  await expect.poll(() => sheet.innerText()).toContain("(house rows)");
});

test("the tables, their list and their cards pass axe in both themes", { tags: "release" }, async () => {
  const { gm, player } = await drawByHand();
  for (const [seat, theme] of [
    [gm, "dark"],
    [player, "light"],
  ]) {
    expect(await seat.violations()).toEqual([]);
    await seat.screenshot(`damage-tables-${theme}`);
  }
});

test("saving the house rows unchanged, on a small screen, leaves them the house's", { tags: "release" }, async () => {
  const table = await openTable({ table: "eidos" });
  const gm = await table.join("GM", { lang: "es", theme: "light", viewport: { width: 1280, height: 720 } });
  const editor = await openEditor(gm);
  expect(await gm.violations(".tirada-damage-rows")).toEqual([]);
  await gm.screenshot("damage-rows-light", editor);
  await editor.locator("[type=submit]").click();
  await expect.poll(() => editor.count()).toBe(0);
  expect(await stored(gm)).toEqual({});
});
