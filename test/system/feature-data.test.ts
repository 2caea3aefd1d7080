import { writeFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { FORMAT } from "../../src/foundry/format.ts";
import { plain, sit } from "./play.ts";
import { openTable } from "./table.ts";
import { writeModule } from "./write-module.ts";

const HAULING = `
  const { NumberField, ObjectField } = foundry.data.fields;
  const count = () => new NumberField({ required: true, nullable: false, integer: true, min: 0, initial: 0 });
  globalThis.ran = [];
  Hooks.once("init", () => {
    ran.push(game.system.api ? "after the system" : "before the system");
    const { api } = tirada;
    api.registerFeature({
      id: "hauling",
      actorFields: { character: () => ({ haul: count(), crates: new ObjectField() }), npc: () => ({ haul: count() }) },
      itemFields: { gear: () => ({ bulk: count() }) },
      rollClasses: [class HaulRoll extends Roll {}],
      settings: { haulTax: { scope: "world", config: true, type: Number, default: 1 } },
      onInit: () => ran.push("tax " + game.settings.get("tirada", "haulTax")),
      onReady: () => ran.push("ready"),
      effects: [{
        type: "hauling.double",
        fields: {},
        play: ({ play, key, actor }) => play.apply(key, actor, { type: "hauling.double" }),
        perform: (actor) => ({ changes: api.adjust(actor, "haul", actor.system.haul) }),
      }],
    });
    api.registerRuleset({
      id: "porters", attributes: [], attributeRange: [0, 3], resources: [], states: [], moves: [],
      scales: [{ dice: "2d6", bands: [{ id: "miss" }, { id: "success", from: 7 }] }],
      actions: [{ id: "porters.double", effects: [{ type: "hauling.double" }] }],
    });
  });
`;

async function gmAt(options) {
  const table = await openTable(options);
  const [gm] = await sit(table, "GM");
  await table.idle();
  return Object.assign(gm, { table });
}

const storedIn = (world, name) => Object.values(world.Actor).find((actor) => actor.name === name);

test.each([
  ["after the system", {}],
  ["before the system", { library: true }],
])("a module that starts %s adds a field, which the rules read, change and restore", async (when, manifest) => {
  const gm = await gmAt({ modules: [writeModule("hauling", HAULING, manifest)] });
  expect(plain(gm.ran)).toEqual([when, "tax 1", "ready"]);
  expect(plain(gm.CONFIG.Dice.rolls.map(({ name }) => name))).toContain("HaulRoll");
  expect([gm.actor("Fighter").system.haul, gm.item("Fighter", "Sword").system.bulk]).toEqual([0, 0]);

  await gm.set("Fighter", { "system.ruleset": "porters", "system.haul": "3" });
  const card = await gm.roll("Fighter", "porters.double");
  expect(gm.actor("Fighter").system.haul).toBe(6);
  await gm.undo(card);
  expect(gm.actor("Fighter").system.haul).toBe(3);
});

test.each([
  ["after the system", {}],
  ["before the system", { library: true }],
])("a module that starts %s has the fields of its own type labelled", async (_when, manifest) => {
  const script = `
    class Wagon extends foundry.abstract.TypeDataModel {
      static LOCALIZATION_PREFIXES = ["WAGON"];
      static defineSchema = () => ({ wheels: new foundry.data.fields.NumberField() });
    }
    Hooks.once("init", () => tirada.api.registerFeature({ id: "wagons", actorTypes: { "wagons.wagon": { model: Wagon } } }));
  `;
  const folder = writeModule("wagons", script, {
    ...manifest,
    documentTypes: { Actor: { wagon: {} } },
    languages: [{ lang: "en", path: "en.json" }],
  });
  writeFileSync(path.join(folder, "en.json"), JSON.stringify({ WAGON: { FIELDS: { wheels: { label: "Wheels" } } } }));
  const gm = await gmAt({ modules: [folder] });
  expect(gm.CONFIG.Actor.dataModels["wagons.wagon"].schema.fields.wheels.label).toBe("Wheels");
});

test("a module's values outlast edits, a copy and a migration that are made while it is off", async () => {
  const modules = [writeModule("hauling", HAULING)];
  const before = await gmAt({ modules });
  await before.set("Fighter", { "system.haul": 3, "system.crates": { salt: 1, wine: 2 } });
  await before.item("Fighter", "Sword").update({ "system.bulk": 2 });
  await before.set("Goblin 1", { "system.haul": 5 });
  const older = JSON.parse(JSON.stringify(before.table.dump()).replaceAll(`"format":${FORMAT}`, `"format":1`));

  const off = await gmAt({ world: older });
  await off.set("Fighter", { "system.armour": 4, "system.misspelt": 1 });
  await off.set("Goblin 1", { "system.armour": 2 });
  await off.Actor.create({ ...off.actor("Fighter").toObject(), name: "Twin" });
  const { system } = storedIn(off.table.dump(), "Fighter");
  expect(system.format).toBe(FORMAT);
  expect(system.setAside).toEqual({ haul: 3, crates: { salt: 1, wine: 2 } });

  const on = await gmAt({ world: off.table.dump(), modules });
  expect(plain(on.actor("Fighter").system)).toMatchObject({ haul: 3, crates: { salt: 1, wine: 2 }, armour: 4 });
  expect(on.game.actors.getName("Twin").system.haul).toBe(3);
  expect(on.item("Fighter", "Sword").system.bulk).toBe(2);
  expect([1, 2].map((nth) => on.actor(`Goblin ${nth}`).system.haul)).toEqual([5, 0]);
  expect(JSON.stringify(on.table.dump())).not.toContain("setAside");
});

test("a player's edit to part of a returned field is kept with the rest of it", async () => {
  const modules = [writeModule("hauling", HAULING)];
  const world = (await openTable()).dump();
  storedIn(world, "Fighter").system.setAside = { haul: 3, crates: { salt: 1, wine: 2 } };
  const table = await openTable({ world, modules });
  const [player] = await sit(table, "Player 1");
  await player.set("Fighter", { "system.haul": 0, "system.crates.salt": 7 });
  const gm = await gmAt({ world: table.dump(), modules });
  expect(plain(gm.actor("Fighter").system)).toMatchObject({ haul: 0, crates: { salt: 7, wine: 2 } });
});

const FIELD = "new foundry.data.fields.NumberField()";

test("a feature's mistake is logged with its name and cause, and stops no other", async () => {
  const mistakes = {
    taken: [`actorFields: { character: () => ({ bonds: ${FIELD} }) }`, /actorFields.character.*bonds/],
    dotted: [`actorFields: { character: () => ({ "a.b": ${FIELD} }) }`, /actorFields.character.*a\.b/],
    hero: [`actorFields: { hero: () => ({ luck: ${FIELD} }) }`, /actorFields.*character, npc.*hero/],
    eager: [`actorFields: { character: { luck: ${FIELD} } }`, /a function that returns fields/],
    bare: [`itemFields: { gear: () => ({ luck: 3 }) }`, /itemFields.gear.luck.*DataField/],
    modelless: [`actorTypes: { ship: {} }`, /actorTypes.ship.model.*TypeDataModel/],
    setting: [`settings: { ruleset: { scope: "world", type: String } }`, /settings.*ruleset/],
    roll: [`rollClasses: [class MoveRoll extends Roll {}]`, /rollClasses.*MoveRoll/],
    throwing: [`onInit() { throw new Error("no luck"); }`, /no luck/],
  };
  const register = (id, members) => `game.system.api.registerFeature({ id: "${id}", ${members} });`;
  const luck = (name) => `actorFields: { character: () => ({ ${name}: ${FIELD} }) }`;
  const script = `
    Hooks.once("init", () => {
      ${Object.entries(mistakes)
        .map(([id, [members]]) => register(id, members))
        .join("\n")}
      ${register("sound", luck("luck"))}
    });
    Hooks.once("setup", () => { ${register("late", luck("fate"))} });
  `;
  const gm = await gmAt({ modules: [writeModule("mistakes", script)] });
  const errors = gm.table.takeErrors();
  const errorOf = (id) => errors.find((error) => error.includes(`Feature "${id}"`));
  for (const [id, [, cause]] of Object.entries(mistakes)) expect(errorOf(id), id).toMatch(cause);
  expect(errorOf("late")).toMatch(/actorFields came too late.*"init"/);
  expect(errors).toHaveLength(Object.keys(mistakes).length + 1);
  await gm.set("Fighter", { "system.luck": 2 });
  expect(gm.actor("Fighter").system.luck).toBe(2);
});
