import { beforeAll, beforeEach, describe, expect, test } from "vitest";
import { closeWindows } from "../close-windows.ts";
import { button, enter, row, update, withActor } from "../sheets-table.ts";
import { openTable } from "../table.ts";

let table, gm, player, sheet;
const library = [
  { name: "Spark", system: { domain: "ember", damage: "1d6", greater: { damage: "1d4", targets: "A second foe" } } },
  { name: "Glow", system: { domain: "ember", description: "<p>A warm light.</p>" } },
  { name: "Knack", system: { mastered: true, memorised: true, read: true } },
  { name: "Undertow", system: { domain: "tide" } },
].map((spell) => ({ type: "spell", ...spell }));

const mage = (code, seat = player) => withActor(seat, "Maga", code);
const give = (...items) => mage(`void (await actor.createEmbeddedDocuments("Item", ${JSON.stringify(items)}))`);
const spell = (name, system = {}) => {
  const found = library.find((each) => each.name === name);
  return { ...found, system: { ...found.system, ...system } };
};
const ready = { memorised: true, read: true, mastered: true };
const stored = (name) => mage(`actor.items.getName("${name}")?.toObject().system`);
const book = (of = sheet) => of.locator("[data-part=spellbook]");
const written = () => book().locator(".title").allInnerTexts();
const stateOf = (name) => row(sheet, name).locator(".face b").innerText();
const tick = (seat, of, label) => seat.press(of.getByLabel(label, { exact: true }), "Space");
const notice = async (seat = player) => (await seat.notices()).at(-1);
const choose = (seat, name) => seat.press(seat.card().getByRole("button", { name }).first());
const answer = async (name) => gm.press(button(await gm.window(), name));
const drop = async (seat, name, on) => seat.drag(seat.entry(await seat.sidebar("Items"), name), on);

async function edit(name) {
  await player.press(row(sheet, name).locator("summary"));
  await player.press(button(row(sheet, name), "Edit"));
  return player.window();
}

beforeAll(async () => {
  table = await openTable();
  [gm, player] = [await table.join("GM", { theme: "light" }), await table.join("Player 1")];
  await gm.page.evaluate(`(async () => {
    const ownership = { [game.users.getName("Player 1").id]: 3 };
    const actor = await Actor.create({ name: "Maga", type: "character", ownership, system: { ruleset: "guardian" } });
    await canvas.scene.createEmbeddedDocuments("Token", [{ name: "Maga", actorId: actor.id, actorLink: true }]);
    await Item.createDocuments(${JSON.stringify(library)}.map((spell) => ({ ...spell, ownership: { default: 2 } })));
  })()`);
  await table.idle();
  sheet = await player.openSheet("Maga");
});

beforeEach(async () => {
  await closeWindows(player, sheet);
  await closeWindows(gm);
  const system = { domains: ["ember"], spellLimit: null, attributes: { int: 2 }, resources: { hp: { value: 12 } } };
  await mage(
    `void (await Promise.all([
      ChatMessage.deleteDocuments(game.messages.map(({ id }) => id)),
      actor.deleteEmbeddedDocuments("Item", actor.items.filter(({ type }) => type !== "move").map(({ id }) => id)),
      actor.deleteEmbeddedDocuments("ActiveEffect", actor.effects.map(({ id }) => id)),
      actor.update(${JSON.stringify({ system })}),
    ]))`,
    gm,
  );
  await table.idle();
});

describe("writing spells", () => {
  test("a character whose rule set has no spells has no spellbook, and is told so", { tags: "release" }, async () => {
    const fighter = await player.openSheet("Fighter");
    expect(await book(fighter).count()).toBe(0);
    await drop(player, "Knack", fighter);
    expect(await notice()).toBe("Fighter has no spellbook.");
    expect(await withActor(player, "Fighter", `actor.items.some(({ type }) => type === "spell")`)).toBe(false);
  });

  test("a dropped spell unfolds to its text and is reordered, and a player cannot mark it as memorised", async () => {
    await give(spell("Glow"));
    await drop(player, "Spark", sheet);
    for (const name of ["Glow", "Spark"]) await row(sheet, name).locator("summary").press("Enter");
    expect((await row(sheet, "Glow").innerText()).match(/A warm light/g)).toHaveLength(1);
    expect(await row(sheet, "Spark").innerText()).toMatch(/Ember · 1d6[^]*More damage: 1d4\s+More targets: A second/);
    expect(await sheet.getByLabel("Memorised", { exact: true }).count()).toBe(0);
    await player.drag(row(sheet, "Spark"), row(sheet, "Glow"));
    expect(await written()).toEqual(["Spark", "Glow"]);
  });

  test("a dropped spell is written once, unlearnt, and unfolds to its text", { tags: "release" }, async () => {
    for (const name of ["Spark", "Knack", "Glow", "Spark"]) await drop(player, name, sheet);
    expect(await written()).toEqual(["Glow", "Knack", "Spark"]);
    expect(await notice()).toBe("Spark is already in this spellbook.");
    expect(await stored("Knack")).toMatchObject({ mastered: false, memorised: false, read: false });
    for (const name of ["Glow", "Spark"]) await player.press(row(sheet, name).locator("summary"));
    expect((await row(sheet, "Glow").innerText()).match(/A warm light/g)).toHaveLength(1);
    expect(await row(sheet, "Spark").innerText()).toMatch(/Ember · 1d6[^]*More damage: 1d4\s+More targets: A second/);
    await player.drag(row(sheet, "Spark"), row(sheet, "Glow"));
    expect(await written()).toEqual(["Spark", "Glow", "Knack"]);
  });

  test(
    "a player cannot write a spell outside their domains by a drop, a script or an edit",
    { tags: "release" },
    async () => {
      await give(spell("Glow"));
      const own = await edit("Glow");
      const routes = [
        () => drop(player, "Undertow", sheet),
        () => give(spell("Undertow")),
        () => enter(player, own.getByLabel("Domain"), "Tide"),
      ];
      for (const route of routes) {
        const before = (await player.notices()).length;
        await route();
        expect((await player.notices()).slice(before)).toEqual([expect.stringContaining("Tide is not one of their")]);
      }
      expect(await written()).toEqual(["Glow"]);
      expect(await own.getByLabel("Domain").inputValue()).toBe("Ember");
      await player.press(button(book(), "Tide"));
      await drop(player, "Undertow", sheet);
      expect(await written()).toEqual(["Glow", "Undertow"]);
    },
  );

  test("the GM writes a spell outside the domains only after confirming", { tags: "release" }, async () => {
    const gmSheet = await gm.openSheet("Maga");
    await drop(gm, "Undertow", gmSheet);
    expect(await (await gm.window()).innerText()).toContain("Tide is not one of their domains. Allow it anyway?");
    await answer("Cancel");
    expect(await written()).toEqual([]);
    await drop(gm, "Undertow", gmSheet);
    await answer("Allow it");
    expect(await written()).toEqual(["Undertow"]);
  });

  test("a table can name a domain of its own", async () => {
    await enter(player, book().getByLabel("Another domain"), "<b>Storm</b>");
    expect(await mage("actor.system.domains")).toEqual(["ember", "<b>Storm</b>"]);
    expect(await book().getByLabel("Another domain").inputValue()).toBe("");
    await player.press(button(book(), "<b>Storm</b>"));
    expect(await mage("actor.system.domains")).toEqual(["ember"]);
  });

  test("a new spell's sheet takes a domain, damage and greater effects, and refuses damage it cannot roll", async () => {
    await player.press(button(book(), "New spell"));
    const own = await player.window();
    const field = (name) => own.locator(`[name="system.${name}"]`);
    await enter(player, field("domain"), "Ember");
    await enter(player, field("damage"), "2d4");
    await enter(player, field("greater.damage"), "1d6");
    await enter(player, field("greater.damage"), "lots");
    await enter(player, field("greater.duration"), "Until dawn");
    expect(await stored("New spell")).toMatchObject({
      domain: "ember",
      damage: "2d4",
      greater: { damage: "1d6", duration: "Until dawn", targets: "" },
    });
  });
});

describe("memorising", () => {
  beforeEach(() => give(spell("Spark"), spell("Glow"), spell("Knack", { memorised: false, read: false })));

  test("reading past the limit is refused, unless the GM allows it", { tags: "release" }, async () => {
    const gmSheet = await gm.openSheet("Maga");
    await mage(`void (await actor.updateEmbeddedDocuments("Item",
      ["Spark", "Glow"].map((name) => ({ _id: actor.items.getName(name).id, "system.read": true }))))`);
    await table.idle();
    await tick(player, sheet, "Read: Knack");
    expect(await notice()).toContain("Maga can memorise 2 spells at most, not 3.");
    expect(await sheet.getByLabel("Read: Knack").isChecked()).toBe(false);
    await tick(gm, gmSheet, "Read: Knack");
    await answer("Allow it");
    expect(await book().getByRole("status").innerText()).toContain("not 3");
    await player.press(button(book(), "Long rest"));
    await choose(gm, "Allow it");
    expect(await book().innerText()).toContain("Memorised 3/2");
  });

  test("a character's own limit cannot be below 0, and a blank one follows the rules again", async () => {
    const [limit, tally] = [book().getByLabel("Limit"), () => book().locator("[data-part=tally]").innerText()];
    for (const text of ["3", "-2"]) await enter(player, limit, text);
    expect(await notice()).toContain("cannot be below 0");
    expect(await tally()).toContain("Read 0/3");
    await enter(player, limit, "");
    expect(await mage("actor.system.spellLimit")).toBe(null);
  });

  test(
    "only the GM marks a spell as memorised with no rest, and is asked past the limit",
    { tags: "release" },
    async () => {
      const gmSheet = await gm.openSheet("Maga");
      await update(player, "Maga", { "system.spellLimit": 1 });
      expect(await sheet.getByLabel("Memorised", { exact: true }).count()).toBe(0);
      for (const name of ["Spark", "Glow"]) {
        await gm.press(row(gmSheet, name).locator("summary"));
        await tick(gm, row(gmSheet, name), "Memorised");
      }
      await answer("Cancel");
      expect([await stateOf("Spark"), await stateOf("Glow")]).toEqual(["Memorised", "Not memorised"]);
    },
  );
});

describe("casting", () => {
  test("the GM is given the reason against an unmemorised spell, and can cast it anyway", async () => {
    await give(spell("Glow"));
    await table.idle();
    await mage(`void game.system.api.rollItem(actor.items.getName("Glow").uuid, { dialog: true })`, gm);
    expect(await (await gm.window()).getByRole("alert").innerText()).toBe("Glow is not memorised.");
    await gm.press((await gm.window()).getByRole("button", { name: "Allow and roll" }));
    expect(await player.card().innerText()).toMatch(/Cast a spell[^]*Glow/);
  });

  test("a spell suggests disadvantage until it is ticked as mastered", async () => {
    await give(spell("Glow", { memorised: true }));
    for (const mode of ["Disadvantage", "Normal"]) {
      await player.press(row(sheet, "Glow").locator(".face"));
      const dialog = await player.window();
      expect(await dialog.innerText()).toContain(`Suggested: ${mode}`);
      await player.press(dialog.locator("[data-action=close]"));
      await tick(player, sheet, "Mastered: Glow");
    }
  });

  test("a spell goes to the hotbar by a drag or a button, and casts from there", async () => {
    await give(spell("Glow", ready), spell("Spark", ready));
    await player.drag(row(sheet, "Glow"), player.page.locator(`#hotbar [data-slot="1"]`));
    await player.press(row(sheet, "Spark").locator("summary"));
    await player.press(button(row(sheet, "Spark"), "Add to hotbar"));
    expect(await notice()).toBe("Spark is in slot 2 of the hotbar.");
    await player.press(player.page.locator(`#hotbar [data-slot="1"]`));
    await player.press((await player.window()).locator("[type=submit]"));
    expect(await player.card().innerText()).toMatch(/Cast a spell[^]*Glow/);
  });
});

describe("states and gear", () => {
  const state = (id) => sheet.locator(`[data-action=toggleState][data-id=${id}]`);
  const statuses = () => gm.page.evaluate(`[...game.actors.getName("Maga").statuses]`);

  test("states keep in step with the token, and Fatigued counts up and down", { tags: "release" }, async () => {
    await gm.toggleStatus("Maga", "Fatigued");
    expect(await state("fatigued").innerText()).toBe("Fatigued ×1");
    await player.press(button(sheet, "Fatigued +1"));
    await player.press(button(sheet, "Fatigued +1"));
    await player.press(button(sheet, "Fatigued −1"));
    expect(await state("fatigued").innerText()).toBe("Fatigued ×2");
    await player.press(state("paralysed"));
    expect(await statuses()).toEqual(["fatigued", "paralysed"]);
    await gm.toggleStatus("Maga", "Fatigued");
    expect(await state("fatigued").getAttribute("aria-pressed")).toBe("false");
  });

  test(
    "a major consequence stays used after its state is cleared, until the GM resets it",
    { tags: "release" },
    async () => {
      const gmSheet = await gm.openSheet("Maga");
      const marks = sheet.locator("[data-part=marks]");
      await player.dice({ d10: [1, 2] });
      await player.press(row(sheet, "Stand firm").locator(".face"), "Shift+Enter");
      await choose(player, "Something worse");
      await choose(player, "Incapacitated");
      await player.press(state("incapacitated"));
      expect([await statuses(), await marks.innerText()]).toEqual([[], "Major consequences used: Incapacitated"]);
      await gm.press(button(gmSheet, "Reset"));
      await answer("Reset");
      expect(await marks.count()).toBe(0);
    },
  );

  test("at 0 health the sheet offers the rule set's move", async () => {
    expect(await button(sheet, "Roll Unconscious").count()).toBe(0);
    await enter(player, sheet.getByLabel("Health", { exact: true }), "0");
    await player.dice({ d10: [9, 9] });
    await player.press(button(sheet, "Roll Unconscious"), "Shift+Enter");
    expect(await statuses()).toEqual(["unconscious"]);
  });

  test("worn gear says so, and can be repaired", async () => {
    await give(
      { type: "gear", name: "Lamp", system: { condition: "damaged" } },
      { type: "gear", name: "Rope", system: { condition: "lost" } },
    );
    expect(await sheet.locator("mark").allInnerTexts()).toEqual(["Damaged", "Broken or lost"]);
    await player.press(button(sheet, "Repair: Lamp"));
    await player.press(button(sheet, "Restore: Rope"));
    expect([(await stored("Lamp")).condition, (await stored("Rope")).condition]).toEqual(["sound", "sound"]);
  });

  test("gear made a closed helm on its sheet counts against Explore", async () => {
    await give({ type: "gear", name: "Bucket" });
    await (await edit("Bucket")).locator("[name='system.headgear']").selectOption("Closed helm");
    await table.idle();
    expect(await row(sheet, "Bucket").innerText()).toContain("Closed helm");
    await player.press(row(sheet, "Explore").locator(".face"));
    const dialog = await player.window();
    expect(await dialog.innerText()).toMatch(/Closed helm[^]*Suggested: Disadvantage/);
    await player.press(dialog.locator("[data-action=close]"));
  });
});

test("a full sheet is accessible in both themes", { tags: "release" }, async () => {
  await give(spell("Spark", ready), spell("Glow", { read: true, forgotten: true }));
  await give({ type: "gear", name: "Lamp", system: { condition: "damaged" } });
  await update(player, "Maga", { "system.marks.guardian-standFirm-dead": true, "system.resources.hp.value": 0 });
  for (const [theme, seat] of Object.entries({ light: gm, dark: player })) {
    const own = await seat.openSheet("Maga");
    await seat.press(row(own, "Spark").locator("summary"));
    expect(await seat.violations(".tirada-sheet")).toEqual([]);
    await own.getByLabel("Name", { exact: true }).focus();
    await seat.screenshot(`spellbook-top-${theme}`, own);
    await button(own, "Long rest").focus();
    await seat.screenshot(`spellbook-${theme}`, own);
  }
});

test("a filled-in spell's sheet is accessible", { tags: "release" }, async () => {
  await give(spell("Spark"));
  const own = await edit("Spark");
  expect(await player.violations(".tirada-sheet")).toEqual([]);
  await player.screenshot("spell-sheet", own);
});
