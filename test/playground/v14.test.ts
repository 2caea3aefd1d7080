import { expect, test } from "vitest";
import { plain } from "../system/play";
import { openTable } from "../system/table";
import { buildFixture, table as layout } from "./core-fixture";

const { systemDir } = await buildFixture();

async function sitDown(foundry = 14) {
  const table = await openTable({ systemDir, table: layout, foundry });
  const gm = await table.join("GM");
  return { table, gm, knight: gm.game.actors.getName("Knight") };
}

test("v14 says which it is, and has no roll mode setting", async () => {
  const { gm } = await sitDown();
  expect([gm.game.release.generation, gm.game.settings.get("core", "messageMode")]).toEqual([14, "public"]);
  expect(() => gm.game.settings.get("core", "rollMode")).toThrow("not a registered game setting");
});

test("v14 deletes and replaces with values, which miss unlinked tokens until a plain update", async () => {
  const { gm } = await sitDown();
  const [base, token] = [gm.game.actors.getName("Goblin"), gm.token("Goblin 1")];
  await base.update({ "system.marks": { x: {}, y: {} } });
  await base.update({ "system.marks.x": gm._del });
  await base.update({ "system.marks.y": gm._replace({ count: 5 }), "system.hp": 3 });
  expect(plain(base.system.marks)).toEqual({ y: { count: 5 } });
  expect(plain(token.actor.system)).toMatchObject({ hp: 3, marks: { x: { count: 1 }, y: { count: 1 } } });
  await base.update({ "system.hp": 4 });
  expect(plain(token.actor.system.marks)).toEqual({ y: { count: 5 } });
});

test("what v14 deprecates warns, and still works", async () => {
  const { table, gm, knight } = await sitDown();
  const roll = await new gm.Roll("1d6").evaluate();
  await knight.update({ "system.marks.x": {} });
  const uses = {
    "-=x": async () => !(await knight.update({ "system.marks.-=x": null })).system.marks.x,
    applyRollMode: async () => (await gm.ChatMessage.create({ rolls: [roll] }, { rollMode: "blindroll" })).blind,
    rollModes: () => "gmroll" in gm.CONFIG.Dice.rollModes,
    ACTIVE_EFFECT_MODES: () => gm.CONST.ACTIVE_EFFECT_MODES.ADD === 2,
    backgroundColor: async () =>
      (await gm.Scene.create({ name: "Cave", backgroundColor: "#000000" })).backgroundColor === "#999999",
  };
  for (const [name, use] of Object.entries(uses)) {
    expect(await use(), name).toBe(true);
    expect(table.takeErrors()).toEqual([expect.stringContaining(name)]);
  }
});

test("v14's status list is an array keyed by id, which a write by index or a repeated id breaks", async () => {
  const { statusEffects } = (await sitDown()).gm.CONFIG;
  const status = (id) => ({ id, name: id, img: "" });
  statusEffects.push(status("wet"), status("cold"));
  expect([Array.isArray(statusEffects), statusEffects.wet.id]).toEqual([true, "wet"]);
  statusEffects[statusEffects.length - 1] = status("cold");
  expect(statusEffects.cold).toBeUndefined();
  statusEffects.push(status("wet"));
  expect(() => Object.values(statusEffects)).toThrow("duplicate");
});

test.each([13, 14])("on v%i an effect changes the prepared value alone, from an item too", async (foundry) => {
  const { knight } = await sitDown(foundry);
  const effect = (value, more) => ({ name: "Luck", changes: [{ key: "system.hp", mode: 2, value }], ...more });
  const stored = knight.system.hp;
  await knight.createEmbeddedDocuments("ActiveEffect", [effect("2"), effect("9", { disabled: true })]);
  await knight.items.contents[0].createEmbeddedDocuments("ActiveEffect", [effect("1", { statuses: ["lucky"] })]);
  expect([knight.system.hp, knight._source.system.hp]).toEqual([stored + 3, stored]);
  expect([plain(knight.overrides), [...knight.statuses]]).toEqual([{ system: { hp: stored + 3 } }, ["lucky"]]);
});

test("on v14 an expired effect stays enabled, and does nothing", async () => {
  const { knight } = await sitDown();
  const [effect] = await knight.createEmbeddedDocuments("ActiveEffect", [
    { name: "Luck", statuses: ["lucky"], duration: { rounds: 1 } },
  ]);
  expect(plain(effect.duration)).toEqual({ value: 1, units: "rounds", expired: false });
  await effect.update({ "duration.expired": true });
  expect([effect.disabled, effect.active, knight.statuses.size]).toEqual([false, false, 0]);
});
