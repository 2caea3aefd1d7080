import { beforeAll, beforeEach, expect, test } from "vitest";
import { closeWindows } from "./close-windows.ts";
import { openTable } from "./table.ts";
import { button, rollFromSheet, run, sheetOf, valueOf } from "./verbs.ts";

let table, gm, one;

const part = (editor, name) => editor.locator(`.form [data-id="${name}"]`);
const field = (editor, name) => editor.locator(`[name="${name}"]`);
const sample = (editor, band) => editor.locator(`.sample[data-id=${band}]`);
const focused = (seat) => () => seat.page.evaluate("document.activeElement.name");

async function edit(seat, opener) {
  await opener.press("Enter");
  await seat.page.locator(".tirada-editor [name='text.name']:focus").waitFor();
  return seat.window();
}

async function addEffect(seat, within, name) {
  await seat.press(within.getByText("Add an effect").last());
  await seat.press(button(within, name).last());
}

beforeAll(async () => {
  table = await openTable();
  gm = await table.join("GM");
  one = await table.join("Player 1", { lang: "es" });
});

beforeEach(async () => {
  for (const seat of [gm, one]) await closeWindows(seat);
  await run(gm, `Item.implementation.deleteDocuments(game.items.contents.map(({ id }) => id)).then(() => 0)`);
});

test("a GM writes a move from nothing, a player plays it in Spanish, and its holders get the next version", async () => {
  await run(gm, `Item.implementation.create({ type: "move", name: "New move" })`);
  const sheet = await gm.open(await gm.sidebar("Items"), "New move");
  const editor = await edit(gm, button(sheet, "Edit the move"));
  expect(await editor.locator(".sample").count()).toBe(3);

  await field(editor, "text.name").fill("");
  await gm.page.keyboard.insertText("Shield <b>ba");
  await gm.page.keyboard.type("sh");
  await field(editor, "text.trigger").fill("You slam a foe");
  await gm.page.keyboard.type("\nw");
  await gm.page.keyboard.insertText("ith your shield.");
  await editor.getByRole("checkbox", { name: "Strength" }).press("Space");
  await field(editor, "text.band-success").fill("They reel.");
  await gm.press(button(part(editor, "bands.success"), "Add a pick"));
  await expect.poll(focused(gm)).toBe("bands.success.pick.from.0");
  await gm.page.keyboard.insertText("Hurt them");
  await gm.press(button(editor, "New option"));
  // Each key of an option's text redraws the form. The caret, an open fold and the scroll position all stay.
  await part(editor, "setup").evaluate((fold) => (fold.open = true));
  await gm.page.keyboard.insertText("Brace sel");
  await gm.page.keyboard.type("f");
  const scrolled = () => editor.locator(".form").evaluate((form) => form.scrollTop);
  const top = await scrolled();
  for (let step = 0; step < 4; step++) await gm.page.keyboard.press("ArrowLeft");
  await gm.page.keyboard.type("your");
  await expect.poll(() => part(editor, "options.n2").locator("summary").first().innerText()).toBe("Brace yourself");
  expect(top).toBeGreaterThan(0);
  expect(await scrolled()).toBe(top);
  expect(await part(editor, "setup").evaluate((fold) => fold.open)).toBe(true);
  await gm.press(part(editor, "options.n1").locator("summary").first());
  await addEffect(gm, part(editor, "options.n1"), "Deal damage");
  await expect.poll(focused(gm)).toBe("options.n1.effects.0.formula");
  await gm.page.keyboard.insertText("1dx");
  await addEffect(gm, part(editor, "bands.success"), "Gain or spend a resource");
  await editor.getByRole("combobox", { name: "Resource" }).selectOption("Readiness");

  // A number is wrong while only its sign has been typed.
  await field(editor, "bands.success.effects.0.by").fill("");
  await gm.page.keyboard.type("-12");
  expect(await field(editor, "bands.success.effects.0.by").inputValue()).toBe("-12");
  await field(editor, "bands.success.effects.0.by").fill("1");

  await gm.press(button(editor, "Save").last());
  expect(await editor.locator(".problems button").innerText()).toMatch(/Hurt them.*Deal damage[^]*1dx/);
  await expect.poll(focused(gm)).toBe("options.n1.effects.0.formula");
  expect(await run(gm, `game.items.getName("New move").system.definition`)).toBeNull();
  expect(await gm.violations(".tirada-editor")).toEqual([]);
  await gm.screenshot("editor-problem", editor);
  await field(editor, "options.n1.effects.0.formula").fill("3");

  await field(editor, "trial:modifier").fill("2");
  await expect.poll(() => editor.locator(".percent").allInnerTexts()).toEqual(["41.7%", "41.7%", "16.7%"]);
  await gm.press(button(sample(editor, "success"), "Hurt them"));
  expect(await sample(editor, "success").innerText()).toMatch(/Shield <b>bash[^]*They reel[^]*Foe HP −3/);

  await field(editor, "language").selectOption("es");
  await expect.poll(() => field(editor, "text.name").inputValue()).toBe("");
  await field(editor, "text.name").fill("Golpe de escudo");
  await field(editor, "bands.success.pick.from.0").fill("Hazle daño");
  await expect.poll(() => sample(editor, "miss").innerText()).toContain("Golpe de escudo");
  await gm.press(button(editor, "Save").last());
  expect(await editor.getByRole("status").innerText()).toBe("No unsaved changes.");
  expect(await sheet.innerText()).toContain("Brace yourself");

  for (const name of ["Fighter", "Ogre"]) {
    const move = `game.items.getName("Shield <b>bash").toObject()`;
    await run(gm, `actor("${name}").createEmbeddedDocuments("Item", [${move}]).then(() => 0)`);
  }
  const hp = await valueOf(gm, "Ogre");
  await one.target("Ogre");
  const dialog = await rollFromSheet(one, "Fighter", "Golpe de escudo");
  await one.dice({ d6: [5, 6] });
  await one.press(dialog.locator("[type=submit]"));
  expect(await one.card().locator(".ask button").allInnerTexts()).toEqual(["Hazle daño", "Brace yourself"]);
  expect(await valueOf(one, "Fighter", "readiness")).toBe(1);

  await gm.press(button(sheet, "Edit the move"));
  expect(await gm.page.locator(".tirada-editor").count()).toBe(1);
  await field(editor, "options.n1.effects.0.formula").fill("5");
  await gm.press(button(editor, "Save").last());
  expect(await editor.locator(".holders p").innerText()).toMatch(/: Fighter and Ogre \(token in .+\)$/);
  await field(editor, "language").selectOption("en");
  await editor.locator(".form").evaluate((form) => form.scrollTo(0, 0));
  await gm.screenshot("editor-dark", editor);
  await gm.press(button(editor, "Give them this version"));
  await expect.poll(() => editor.locator(".holders").count()).toBe(0);
  for (const name of ["Fighter", "Ogre"]) {
    const held = `actor("${name}").items.getName("Shield <b>bash").system.definition`;
    expect(await run(gm, `${held}.options.n1.effects`)).toEqual([{ type: "deal", formula: "5" }]);
  }

  // The card that was already in the chat still deals 3.
  await one.press(button(one.card(), "Hazle daño"));
  await expect.poll(() => valueOf(gm, "Ogre")).toBe(hp - 3 + (await run(gm, `actor("Ogre").system.armour`)));
  const own = await sheetOf(one, "Fighter");
  expect(await own.innerText()).toContain("Golpe de escudo");
  const loaded = `performance.getEntriesByType("resource").map(({ name }) => name).filter((name) => /editor/.test(name))`;
  expect(await run(one, loaded)).toEqual([]);
  expect(await run(gm, loaded)).not.toEqual([]);
});

/** `words` are the GM's, but for `name`, which is the move's name as the player reads it. */
async function rewordCopy(table, gm, one, words, inspect?) {
  const sheet = await gm.open(await gm.openPack("dungeon-moves"), words.melee);
  expect(await sheet.locator("[data-action=editMove]").count()).toBe(0);
  await gm.screenshot("editor-sheet", sheet);
  const editor = await edit(gm, sheet.getByRole("link", { name: words.editCopy }));
  await inspect?.();
  await field(editor, "text.band-success").fill("Tam isabet.");
  await gm.press(part(editor, "bands.success.effects.0:remove"));
  await gm.press(editor.locator("[data-action=undo]"));
  await part(editor, "bands.success").evaluate((band) => band.scrollIntoView());
  await gm.screenshot("editor-light", editor);
  expect(
    await editor.locator(".form, .side").evaluateAll((all) => all.map((each) => each.scrollWidth - each.clientWidth)),
  ).toEqual([0, 0]);

  await editor.locator("[data-action=close]").press("Enter");
  await gm.press(gm.page.locator("[data-action=no]"));
  expect(await field(editor, "text.band-success").inputValue()).toBe("Tam isabet.");
  await editor.locator("[data-action=save]").dblclick();
  await table.idle();
  const copies = `game.items.filter(({ type }) => type === "move").map(({ name, system }) => ({ name, ...system.definition }))`;
  const [copy, ...others] = await run(one, copies);
  expect(others).toEqual([]);
  expect(copy).toMatchObject({ name: words.name, id: expect.stringMatching(/^world\./), basedOn: "dungeon.melee" });
  expect(copy.text).toEqual({ [words.lang]: { "band-success": "Tam isabet." } });
  expect(copy.bands.success.effects).toEqual([{ type: "deal" }]);
  expect(await sheet.innerText()).not.toContain("Tam isabet.");
  expect(await editor.locator(".holders").count()).toBe(0);

  // A change made elsewhere is not overwritten without a question.
  await run(gm, `game.items.find(({ type }) => type === "move").update({ "system.definition.bonus": 2 })`);
  await field(editor, "text.name").fill("Kavga");
  await editor.locator("[data-action=save]").press("Enter");
  await gm.press(gm.page.locator("[data-action=no]"));
  expect(await run(one, copies)).toMatchObject([{ name: words.name, bonus: 2 }]);
  await editor.locator("[data-action=close]").press("Enter");
  await gm.press(gm.page.locator("[data-action=yes]"));
  await expect.poll(() => editor.count()).toBe(0);
}

test("a copy of a shipped move stays translated until it is reworded, and closing asks before losing changes", () =>
  rewordCopy(table, gm, one, { lang: "en", melee: "Melee", editCopy: "Edit a copy", name: "Cuerpo a cuerpo" }));

test("a shipped move is copied in Turkish and the light theme too", { tags: "release" }, async () => {
  const table = await openTable();
  const gm = await table.join("GM", { lang: "tr", theme: "light" });
  const words = { lang: "tr", melee: "Yakın Dövüş", editCopy: "Bir kopyasını düzenle", name: "Melee" };
  await rewordCopy(table, gm, await table.join("Player 1"), words, async () => {
    expect(await gm.violations(".tirada-editor")).toEqual([]);
  });
});

/** `words.slots` are the texts stored in the GM's language. An item's own name is stored as English. */
async function editHeldMove(gm, words, inspect?) {
  const data = `{ type: "move", name: "Held", system: { moveId: "guardian.unconscious" } }`;
  await run(
    gm,
    `actor("Fighter").createEmbeddedDocuments("Item", [${data}]).then(([item]) => void item.sheet.render(true))`,
  );
  const editor = await edit(gm, gm.page.locator("[data-action=editMove]"));
  const held = `actor("Fighter").items.getName("Held").toObject().system`;
  await gm.press(editor.locator("[data-action=save]"));
  expect(await run(gm, held)).toMatchObject({ moveId: "guardian.unconscious", definition: null });

  await gm.press(field(editor, "scale:on"), "Space");
  expect(await field(editor, "scale.bands.2.id").inputValue()).toBe(words.success);
  await field(editor, "scale.dice").fill("1d4");
  await field(editor, "scale.bands.1.from").fill("2");
  // A band's name is taken when its field is left, and the click that leaves it still counts.
  await field(editor, "scale.bands.2.id").fill("vitoria");
  await part(editor, "scale.bands:new").click({ delay: 100 });
  await gm.press(part(editor, "scale.bands.3:remove"));
  await field(editor, "scale.bands.2.id").fill("triunfo");
  await gm.press(field(editor, "scale.bands.2.id"), "Tab");
  await expect.poll(focused(gm)).toBe("scale.bands.2.from");
  await gm.page.keyboard.type("4");
  await expect
    .poll(() =>
      editor
        .locator(".percent")
        .allInnerTexts()
        .then((all) => all.map((each) => parseInt(each))),
    )
    .toEqual([25, 50, 25]);
  await gm.screenshot("editor-dice", editor);
  await inspect?.(editor);

  await gm.press(editor.locator("[data-action=save]"));
  const { moveId, definition } = await run(gm, held);
  expect(definition).toMatchObject({ id: moveId, basedOn: "guardian.unconscious", scale: { dice: "1d4" } });
  expect(Object.keys(definition.text[words.lang])).toEqual(words.slots);
  expect(Object.keys(definition.bands).sort()).toEqual(["miss", "partial", "triunfo"]);
}

test("an intricate move that a character holds is edited in place, down to dice of its own", () =>
  editHeldMove(gm, { lang: "en", success: "Success", slots: ["name", "band-triunfo"] }));

test("in Galician too, where it passes axe and fits with every fold open", { tags: "release" }, async () => {
  const gm = await (await openTable()).join("GM", { lang: "gl" });
  await editHeldMove(gm, { lang: "gl", success: "Éxito", slots: ["band-triunfo"] }, async (editor) => {
    await editor
      .locator(".form details:not(.menu)")
      .evaluateAll((folds) => folds.forEach((fold) => (fold.open = true)));
    expect(await gm.violations(".tirada-editor")).toEqual([]);
    expect(await editor.locator(".form").evaluate((form) => form.scrollWidth - form.clientWidth)).toBe(0);
    await part(editor, "bands.partial").evaluate((band) => band.scrollIntoView());
    await gm.screenshot("editor-nested", editor);
  });
});
