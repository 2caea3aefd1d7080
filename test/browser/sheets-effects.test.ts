import { beforeAll, beforeEach, expect, test } from "vitest";
import { skills } from "../../src/games/skills/rules/skills.ts";
import { button, enter, showTab, update, withActor } from "./sheets-table.ts";
import { openTable } from "./table.ts";

const [MULTIPLY, ADD, OVERRIDE] = [1, 2, 5];
let table, gm, sheet, start;
const stored = (path, name = "Fighter") => withActor(gm, name, `actor.toObject().system.${path}`);
const field = (name, within = sheet) => within.locator(`[name="system.${name}"]`);
const rows = async (within = sheet) =>
  (await within.locator("[data-effect]").allInnerTexts()).map((text) => text.replace(/\s+/g, " ").replace(/ ×$/, ""));
const lastNotice = async () => (await gm.notices()).at(-1);
const change = (path, value, mode = ADD) => ({ key: `system.${path}`, mode, value: String(value) });

async function run(code, name = "Fighter") {
  await withActor(gm, name, `void (await ${code})`);
  await table.idle();
}

const affect = (effect, name = "Fighter") =>
  run(`actor.createEmbeddedDocuments("ActiveEffect", [${JSON.stringify({ name: "Blessing", ...effect })}])`, name);
const wear = (effect) =>
  run(`actor.createEmbeddedDocuments("Item", [${JSON.stringify({ type: "gear", name: "Ring", effects: [effect] })}])`);

async function create(name, type, system = {}) {
  await run(`Actor.implementation.create(${JSON.stringify({ name, type, system })})`);
  return gm.openSheet(name);
}

beforeAll(async () => {
  table = await openTable();
  gm = await table.join("GM");
  sheet = await gm.openSheet("Fighter");
  start = await stored("valueOf()");
});

beforeEach(async () => {
  const reset = `actor.deleteEmbeddedDocuments("ActiveEffect", actor.effects.map(({ id }) => id))
    .then(() => actor.items.getName("Ring")?.delete())
    .then(() => actor.update(${JSON.stringify({ system: start, "system.resources.hp": { value: 12, max: 18 } })}))`;
  await run(reset);
  await showTab(sheet, "effects");
});

test(
  "health takes changes, keeps to its limits, ignores a cleared field and refuses nonsense",
  { tags: "release" },
  async () => {
    const health = field("resources.hp.value");
    const steps = { "+2": 14, "− 3": 11, "": 11, "+99": 18, "=5": 5, "<b>": 5 };
    for (const [typed, left] of Object.entries(steps)) {
      await enter(gm, health, typed);
      expect([await stored("resources.hp.value"), await health.inputValue()], typed).toEqual([left, String(left)]);
    }
    expect(await lastNotice()).toMatch(/HP.*whole number, or a change.*b/);
    await enter(gm, field("resources.hp.max"), "-14");
    expect(await stored("resources.hp")).toEqual({ value: 4, max: 4 });
  },
);

test("changes typed in a row all count, each once, and the arrow keys step", async () => {
  await field("resources.hp.value").focus();
  await gm.page.keyboard.type("-3\n-3\n+1\n");
  await gm.press(field("resources.hp.value"), "ArrowDown");
  await gm.page.keyboard.type("-2");
  await update(gm, "Fighter", { "system.resources.hp.value": (await stored("resources.hp.value")) + 10 });
  await gm.press(field("resources.hp.value"), "Tab");
  expect(await stored("resources.hp.value")).toBe(14);
});

test("a number that an effect changes is marked and its limit moves, text is locked, and nonsense is refused", async () => {
  await affect({ changes: [change("attributes.str", 2), change("resources.hp.value", 2), change("damage", "+2")] });
  expect(await field("attributes.str").getAttribute("aria-description")).toBe("Changed by: Blessing");
  expect(await field("damage").inputValue()).toBe(`${start.damage}+2`);
  expect(await field("damage").isEditable()).toBe(false);
  await enter(gm, field("attributes.str"), "6");
  expect(await lastNotice()).toContain("cannot be above 5");
  await enter(gm, field("resources.hp.value"), "<b>");
  expect(await lastNotice()).toMatch(/HP.*whole number, or a change.*b/);
  expect(await field("resources.hp.value").inputValue()).toBe("14");
});

test(
  "a number that an effect changes is shown, marked and edited, and the effect's share is never saved",
  { tags: "release" },
  async () => {
    const paths = ["resources.hp.value", "resources.hp.max", "resources.xp.value", "armour", "attributes.str"];
    await affect({ changes: paths.map((path) => change(path, 2)) });
    expect(await sheet.locator("[data-affected]").count()).toBe(paths.length);
    expect(await field("resources.hp.value").inputValue()).toBe("14");
    expect(await field("armour").getAttribute("aria-description")).toBe("Changed by: Blessing");

    await enter(gm, field("resources.hp.value"), "-3");
    await enter(gm, field("resources.hp.max"), "+1");
    await enter(gm, field("armour"), "3");
    await enter(gm, field("attributes.str"), "5");
    await gm.press(sheet.locator('.box[data-id=xp][data-value="3"]'));
    expect(await Promise.all(paths.map((path) => stored(path)))).toEqual([9, 19, 1, 1, 3]);
    await enter(gm, field("attributes.str"), "6");
    expect(await lastNotice()).toContain("cannot be above 5");

    await gm.press(sheet.getByRole("switch", { name: "Enabled: Blessing" }));
    expect(await Promise.all(paths.map((path) => field(path).inputValue()))).toEqual(["9", "19", "1", "1", "3"]);
    expect(await sheet.locator("[data-affected]").count()).toBe(0);
  },
);

test(
  "text that an effect changes is locked, and a number that it fixes or doubles says so",
  { tags: "release" },
  async () => {
    await affect({
      changes: [change("damage", "+2"), change("armour", 4, OVERRIDE), change("resources.xp.value", 2, MULTIPLY)],
    });
    expect(await field("damage").inputValue()).toBe(`${start.damage}+2`);
    expect(await field("damage").isEditable()).toBe(false);
    const notices = (await gm.notices()).length;
    await enter(gm, field("armour"), "6");
    await enter(gm, field("resources.xp.value"), "5");
    expect((await gm.notices()).slice(notices)).toEqual([
      expect.stringContaining("4"),
      expect.stringContaining("Blessing"),
    ]);
    expect(await stored("valueOf()")).toMatchObject({ damage: start.damage, armour: start.armour });
    expect(await stored("resources.xp.value")).toBe(2);
  },
);

test("a carried bonus that only an effect supplies is not saved with the list, and cannot be dropped", async () => {
  // The playground's effects cannot add to a list, as Foundry's can.
  await run(`(() => { const apply = actor.applyActiveEffects; actor.applyActiveEffects = function (phase) {
    apply.call(this, phase);
    if (phase === "final" || !this.effects.size) return;
    this.system.carried = [...this.system.carried, { id: "luck", source: "Luck", bonus: 1 }];
    foundry.utils.setProperty(this.overrides, "system.carried", this.system.carried);
  } })()`);
  await affect({});
  await showTab(sheet, "play");
  await gm.press(sheet.getByText("Add a bonus"));
  await sheet.getByLabel("Reason").fill("Aim");
  await gm.press(button(sheet, "Add"));
  await gm.press(button(sheet, "Delete: Luck"));
  expect(await lastNotice()).toContain("comes from an Active Effect");
  expect(await stored("carried.map(({ source }) => source)")).toEqual(["Aim"]);
  await run("delete actor.applyActiveEffects");
});

test("the list shows an actor's effects and its items', with what each does and whether it applies", async () => {
  await affect({
    name: "Curse <i>",
    disabled: true,
    changes: [change("attributes.wis", -1), change("damage", "1d4", OVERRIDE)],
  });
  await wear({ name: "Ward", transfer: true, statuses: ["dazed"], changes: [change("armour", 2)] });
  await gm.screenshot("sheet-effects", sheet);
  expect(await rows()).toEqual(["Curse <i> Disabled Wisdom −1 · Damage = 1d4", "Ward Armour +2 · Dazed · From Ring"]);
  expect(await gm.violations(".tirada-sheet")).toEqual([]);

  await gm.press(button(sheet, "Dazed"));
  expect(await lastNotice()).toContain("“Ward” no longer gives Dazed");
  expect(await withActor(gm, "Fighter", `[actor.statuses.size, actor.items.getName("Ring").effects.size]`)).toEqual([
    0, 1,
  ]);
  await gm.press(sheet.getByRole("switch", { name: "Enabled: Ward" }));
  expect(await button(sheet, "Dazed").getAttribute("aria-pressed")).toBe("true");

  await gm.press(button(sheet, "Delete: Ward"));
  expect(await (await gm.window()).innerText()).toContain("“Ward” from Ring");
  await gm.press(button(await gm.window(), "Delete"));
  expect(await rows()).toHaveLength(1);
});

test("on v14 an expired effect is listed as such and gives no state, and a state set here has an icon", async (t) => {
  if ((await gm.page.evaluate("game.release.generation")) < 14) t.skip();
  await affect({ statuses: ["dazed"], duration: { value: 1, units: "rounds", expired: true } });
  expect(await rows()).toEqual(["Blessing Expired Dazed"]);
  expect(await button(sheet, "Dazed").getAttribute("aria-pressed")).toBe("false");
  await gm.press(button(sheet, "Dazed"));
  expect(await withActor(gm, "Fighter", "actor.appliedEffects.map(({ showIcon }) => showIcon)")).toEqual([2]);
});

test("an owner adds an effect and edits it in Foundry's own window", async () => {
  await gm.press(button(sheet, "New effect"));
  const config = await gm.window();
  await config.getByLabel("Change 1: key").fill("system.resources.hp.max");
  await config.getByLabel("Change 1: value").fill("4");
  await gm.press(button(config, "Submit changes"));
  expect(await rows()).toEqual(["New effect Maximum HP +4"]);
  await gm.press(sheet.locator("[data-effect] .face"));
  expect(await (await gm.window()).getByLabel("Change 1: value").inputValue()).toBe("4");
});

test("training keeps a full resource full without saving what an effect adds to it", { tags: "release" }, async () => {
  const ada = await create("Ada", "character", { ruleset: "skills" });
  const { id, skill } = skills.resources.find((resource) => resource.skill);
  const full = await withActor(gm, "Ada", `actor.system.resources.${id}.max`);
  await update(gm, "Ada", { [`system.resources.${id}.value`]: full });
  await affect({ changes: [change(`resources.${id}.value`, 2), change(`bonuses.${id}`, 2)] }, "Ada");
  await enter(gm, ada.locator(`[name="skills.${skill}"]`), "3");
  await expect.poll(() => field(`resources.${id}.value`, ada).inputValue()).toBe(String(full + 5));
  expect(await stored(`resources.${id}.value`, "Ada")).toBe(full + 3);
});

test("a traveller's wounds and way are saved without what effects add", async () => {
  const traveller = await create("Breo", "traveller");
  await affect({ changes: [change("resources.serious.value", 1), change("travel", "boat", OVERRIDE)] }, "Breo");
  await enter(gm, field("resources.light.value", traveller), "+3");
  await field("eido", traveller).selectOption({ index: 1 });
  await table.idle();
  expect(await stored("valueOf()", "Breo")).toMatchObject({ travel: "foot", resources: { serious: { value: 1 } } });
  expect(await traveller.locator("[name=way]").isDisabled()).toBe(true);
  expect(await rows(traveller)).toHaveLength(1);
  // A wound that is typed while a new Eido is still being saved waits for it.
  await traveller.evaluate((form) => {
    for (const [name, value] of [
      ["system.eido", "otherLand"],
      ["system.resources.light.value", "+1"],
    ]) {
      Object.assign(form.elements[name], { value }).dispatchEvent(new Event("change", { bubbles: true }));
    }
  });
  await expect.poll(() => stored("resources.light.value", "Breo")).toBe(1);
});

test("a party's clocks are saved without what effects add", { tags: "release" }, async () => {
  const party = await create("Company", "party");
  await affect({ changes: [change("clocks.investigation.value", 2)] }, "Company");
  await gm.press(party.locator('[data-action=tick][data-by="1"]'));
  expect(await party.locator(".clock [role=status]").innerText()).toBe("3");
  expect(await stored("clocks.investigation.value", "Company")).toBe(1);
  await showTab(party, "effects");
  await gm.press(party.getByRole("switch"));
  await showTab(party, "play");
  expect(await party.locator(".clock [role=status]").innerText()).toBe("1");
});

test("unlinked tokens follow a deleted clock and a refreshed move", { tags: "release" }, async () => {
  const party = await create("Band", "party");
  await run(
    `canvas.scene.createEmbeddedDocuments("Token", [{ name: "Band", actorId: actor.id, actorLink: false }])`,
    "Band",
  );
  await gm.press(party.locator("[data-action=deleteClock]"));
  await gm.press(button(await gm.window(), "Delete"));
  expect(await gm.page.evaluate(`canvas.scene.tokens.getName("Band").actor.system.clocks`)).toEqual({});

  const definition = { id: "world.bite", bands: { success: {} }, text: { en: { name: "Bite" } } };
  const bite = (more) =>
    JSON.stringify({
      type: "move",
      name: "Bite",
      system: { moveId: "world.bite", definition: { ...definition, ...more } },
    });
  const held = () =>
    gm.page.evaluate(`canvas.scene.tokens.getName("Goblin 1").actor.items.getName("Bite").system.definition`);
  await run(`actor.createEmbeddedDocuments("Item", [${bite({ bonus: 2 })}])`, "Goblin");
  await run(`Item.implementation.create(${bite({})})`);
  const refresh = async () => {
    await run(`actor.sheet.receive(game.items.getName("Bite"))`, "Goblin");
    await gm.press(button(await gm.window(), "Refresh"));
  };
  await run(
    `(globalThis.veto = Hooks.on("preUpdateItem", (_, { system }) => !system.definition || "bonus" in system.definition))`,
  );
  await refresh();
  expect(await held()).toEqual({ ...definition, bonus: 2 });
  await run(`Hooks.off("preUpdateItem", veto)`);
  await refresh();
  expect(await held()).toEqual(definition);
});
