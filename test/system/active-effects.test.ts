import { describe, expect, test } from "vitest";
import { FOUNDRY } from "../run-options.ts";
import { evening, plain, sit } from "./play.ts";
import { openTable } from "./table.ts";

const MODES = { multiply: 1, add: 2, downgrade: 3, upgrade: 4, override: 5 };
const HP = "resources.hp.value";

const changing = (path, value, mode = "add") => ({
  name: "Spell",
  changes: [{ key: `system.${path}`, mode: MODES[mode], value: String(value) }],
});

/** A GM alone at the dungeon table, with verbs for effects. */
async function gmAt(options) {
  const table = await openTable(options);
  const [gm] = await sit(table, "GM");
  const settled = async (promise) => {
    const result = await promise;
    await table.idle();
    return result;
  };
  const read = (data, path) => plain(gm.foundry.utils.getProperty(data.system, path));
  return Object.assign(gm, {
    table,
    settled,
    affect: async (name, effect) =>
      (await settled(gm.actor(name).createEmbeddedDocuments("ActiveEffect", [effect])))[0],
    async give(name, effect) {
      const ring = { name: "Ring", type: "gear", effects: [{ _id: "sameInEveryCopy0", transfer: true, ...effect }] };
      return (await settled(gm.actor(name).createEmbeddedDocuments("Item", [ring])))[0];
    },
    /** What is shown, and what is stored. */
    both: (name, path = HP) => [read(gm.actor(name), path), read(gm.actor(name)._source, path)],
    hit: (name, amount) => settled(gm.api.applyDamage([gm.actor(name)], amount, { pierce: true })),
    play: (name, ...effects) => gm.roll(name, { id: "world.test", effects }),
    statuses: (name) => [...gm.actor(name).statuses].sort(),
  });
}

describe("effects and cards", () => {
  test("damage comes off the stored health under each mode of effect, and undo restores it", async () => {
    const gm = await gmAt();
    const cases = [
      // The effect, stored health, damage; then what is shown and stored after it.
      ["add", 2, 16, 3, [15, 13]],
      ["add", 2, 2, 3, [1, -1]],
      ["add", 2, 2, 9, [0, -2]],
      ["add", -2, 5, 9, [0, 2]],
      ["multiply", 2, 5, 3, [4, 2]],
      ["multiply", 2, 5, 8, [0, 0]],
      ["override", 10, 16, 3, [10, 13]],
      ["override", 10, 2, 12, [10, 0]],
      ["upgrade", 10, 12, 3, [10, 9]],
      ["downgrade", 10, 12, 3, [9, 9]],
    ];
    for (const [mode, value, stored, damage, after] of cases) {
      await gm.set("Ogre", { [`system.${HP}`]: stored });
      const effect = await gm.affect("Ogre", changing(HP, value, mode));
      const before = gm.both("Ogre");
      const card = await gm.hit("Ogre", damage);
      expect(gm.both("Ogre"), `${mode} ${value}`).toEqual(after);
      await gm.undo(card);
      expect(gm.both("Ogre"), `${mode} ${value}, undone`).toEqual(before);
      await gm.settled(effect.delete());
      expect(gm.both("Ogre")).toEqual([stored, stored]);
    }
  });

  test("a state from a card or the HUD is drawn on the token, and every status can still be listed", async () => {
    const gm = await gmAt();
    await gm.play("Ranger", { type: "state", state: "dazed" });
    await gm.actor("Ranger").toggleStatusEffect("dead");
    const { effects, temporaryEffects } = gm.actor("Ranger");
    expect(FOUNDRY === 14 ? effects.filter(({ showIcon }) => showIcon === 2) : temporaryEffects).toHaveLength(2);
    const ids = Object.values(gm.CONFIG.statusEffects).map(({ id }) => id);
    expect(ids).toEqual(expect.arrayContaining(["prone", "dead", "dazed"]));
    expect(new Set(ids).size).toBe(ids.length);
  });

  test("clearing a state keeps the item, the other states and the rest of an effect, and undo restores them", async () => {
    const gm = await gmAt();
    await gm.give("Ranger", { name: "Curse", statuses: ["dazed"] });
    await gm.give("Ranger", { name: "Curse", statuses: ["weakened"] });
    await gm.affect("Ranger", { name: "Poison", statuses: ["dazed", "miserable"] });
    await gm.affect("Ranger", { ...changing("armour", 1), statuses: ["dazed"] });
    await gm.actor("Ranger").toggleStatusEffect("dazed", { active: true });
    const all = () => plain([...gm.actor("Ranger").allApplicableEffects()].map((effect) => effect.toObject()));
    const summary = () => all().map(({ _stats, ...effect }) => ({ ...effect, statuses: effect.statuses.sort() }));
    const before = summary();
    const card = await gm.play("Ranger", { type: "clear", states: ["dazed"] });
    expect([gm.statuses("Ranger"), all().length]).toEqual([["miserable", "weakened"], before.length]);
    await gm.undo(card);
    expect(summary()).toEqual(before);
    const both = await gm.play("Ranger", { type: "clear", states: ["dazed", "miserable", "weakened"] });
    expect(gm.statuses("Ranger")).toEqual([]);
    await gm.undo(both);
    expect(summary()).toEqual(before);
  });
});

describe("a value under an effect", () => {
  test("health that was used up from an effect is not owed once the effect has gone", async () => {
    const gm = await gmAt();
    await gm.set("Ranger", { [`system.${HP}`]: 2 });
    const effect = await gm.affect("Ranger", changing(HP, 2));
    const card = await gm.hit("Ranger", 3);
    await gm.settled(effect.delete());
    expect(gm.value("Ranger")).toBe(0);
    await gm.undo(card);
    expect(gm.both("Ranger")).toEqual([2, 2]);

    const again = await gm.affect("Ranger", changing(HP, 2));
    await gm.hit("Ranger", 4);
    await gm.settled(again.delete());
    await gm.play("Ranger", { type: "resource", resource: "hp", by: 3 });
    expect(gm.both("Ranger")).toEqual([3, 3]);
    await gm.set("Ranger", { [`system.${HP}`]: -4 });
    expect(gm.both("Ranger")).toEqual([0, 0]);
  });

  test("healing stops at the maximum that is shown, and stores no bonus", async () => {
    const gm = await gmAt();
    await gm.set("Ranger", { "system.resources.hp": { value: 5, max: 18 } });
    const heal = () => gm.play("Ranger", { type: "resource", resource: "hp", by: 30 });
    const effect = await gm.affect("Ranger", changing(HP, 2));
    const card = await heal();
    expect(gm.both("Ranger")).toEqual([18, 16]);
    await gm.undo(card);
    await gm.settled(effect.delete());
    await gm.affect("Ranger", changing("resources.hp.max", 2));
    await heal();
    expect([gm.both("Ranger"), gm.both("Ranger", "resources.hp.max")]).toEqual([
      [20, 20],
      [20, 18],
    ]);
  });

  test("a resource that only the rule set supplies is stored without its bonus", async () => {
    const gm = await gmAt();
    await gm.set("Ranger", { "system.ruleset": "late" });
    const parts = { attributes: [], attributeRange: [0, 0], scales: [], moves: [], states: [] };
    gm.api.registerRuleset({ ...parts, id: "late", resources: [{ id: "cash", start: 4, max: 9 }] });
    await gm.affect("Ranger", changing("resources.cash.value", 2));
    await gm.affect("Ranger", changing("resources.cash.max", 2));
    await gm.play("Ranger", { type: "resource", resource: "cash", by: -1 });
    expect(gm.both("Ranger", "resources.cash")).toEqual([
      { value: 5, max: 11 },
      { value: 3, max: null },
    ]);
  });

  test("a bonus to an attribute is rolled, and neither blocks nor joins a lasting gain", async () => {
    const gm = await gmAt();
    await gm.set("Ranger", { "system.attributes.int": 1 });
    await gm.give("Ranger", changing("attributes.int", 2));
    gm.dice({ d6: [3, 3] });
    expect((await gm.roll("Ranger", "dungeon.recall")).rolls[0].total).toBe(9);
    const card = await gm.play("Ranger", { type: "improve", upTo: 3 });
    await gm.pick(card, "int");
    expect(gm.both("Ranger", "attributes.int")).toEqual([4, 2]);
    await gm.undo(card);
    expect(gm.both("Ranger", "attributes.int")).toEqual([3, 1]);
  });

  test("a resource that a move sets is stored as set, and a cost can be paid from a bonus", async () => {
    const gm = await gmAt();
    const path = "resources.readiness.value";
    await gm.affect("Ranger", changing(path, 2));
    await gm.play("Ranger", { type: "resource", resource: "readiness", set: 1 });
    expect(gm.both("Ranger", path)).toEqual([3, 1]);
    await gm.play("Ranger", { type: "resource", resource: "readiness", by: -3, cost: true });
    expect(gm.both("Ranger", path)).toEqual([0, -2]);
  });

  test("a number typed on a bar is what it then reads, unless an effect holds it", async () => {
    const gm = await gmAt();
    const cases = [
      ["add", 2, 1, [1, -1]],
      ["multiply", 2, 6, [6, 3]],
      ["upgrade", 10, 14, [14, 14]],
      ["override", 10, 4, [10, 8]],
    ];
    for (const [mode, value, typed, after] of cases) {
      await gm.set("Ogre", { [`system.${HP}`]: 8 });
      const effect = await gm.affect("Ogre", changing(HP, value, mode));
      await gm.settled(gm.actor("Ogre").modifyTokenAttribute("resources.hp", typed));
      expect(gm.both("Ogre"), mode).toEqual(after);
      await gm.settled(effect.delete());
    }
    expect(gm.notices.at(-1).message).toContain("holds this value at 10");
  });

  test("a clock ticks from what is stored", async () => {
    const gm = await gmAt({ table: "guardian" });
    const party = gm.game.actors.find(({ type }) => type === "party");
    await party.createEmbeddedDocuments("ActiveEffect", [changing("clocks.ritual.value", 2)]);
    const ritual = () => [party, party._source].map(({ system }) => system.clocks.ritual.value);
    const card = await gm.play("Warden", { type: "clock", clock: "ritual" });
    expect(ritual()).toEqual([4, 2]);
    await gm.undo(card);
    expect(ritual()).toEqual([3, 1]);
  });

  test("a bonus to armour stops damage until it is disabled", async () => {
    const gm = await gmAt();
    const effect = await gm.affect("Ogre", changing("armour", 2));
    await gm.settled(gm.api.applyDamage([gm.actor("Ogre")], 5));
    await gm.settled(effect.update({ disabled: true }));
    expect(gm.value("Ogre")).toBe(14);
    await gm.settled(gm.api.applyDamage([gm.actor("Ogre")], 5));
    expect([gm.value("Ogre"), gm.both("Ogre", "armour")]).toEqual([10, [1, 1]]);
  });

  test("a maximum that follows from a skill takes effects on itself and on its bonus", async () => {
    const gm = await gmAt({ table: "skills" });
    const { name, system } = gm.canvas.tokens.placeables.find(({ actor }) => actor.type === "character").actor;
    const id = "endurance";
    const { max } = system.resources[id];
    await gm.affect(name, changing(`resources.${id}.max`, 2));
    await gm.affect(name, changing(`bonuses.${id}`, 3));
    expect(gm.actor(name).system.resources[id].max).toBe(max + 5);
  });
});

test("a disabled or expired effect gives no state, and does not keep a card from giving it", async () => {
  const gm = await gmAt({ foundry: 14 });
  await gm.affect("Ranger", { name: "Off", statuses: ["dazed"], disabled: true });
  await gm.affect("Ranger", { name: "Over", statuses: ["dazed"], duration: { value: 1, expired: true } });
  const card = await gm.play("Ranger", { type: "state", state: "dazed" });
  expect(gm.statuses("Ranger")).toEqual(["dazed"]);
  await gm.undo(card);
  expect([gm.statuses("Ranger"), gm.actor("Ranger").effects.size]).toEqual([[], 2]);

  const timed = await gm.affect("Ranger", { name: "Stun", statuses: ["dazed"], duration: { value: 1 } });
  const cure = await gm.play("Ranger", { type: "clear", states: ["dazed"] });
  await gm.settled(timed.update({ "duration.expired": true }));
  await gm.undo(cure);
  expect(gm.statuses("Ranger")).toEqual(["dazed"]);
});

test("a token's HUD offers its own rule set's states, Defeated, a module's, and any that it has", async () => {
  const gm = await gmAt();
  const offered = (name) => {
    const hud = Object.assign(new gm.CONFIG.Token.hudClass(), { object: gm.token(name) });
    return Object.keys(hud._getStatusEffectChoices()).sort();
  };
  const dungeon = ["dazed", "dead", "miserable", "weakened"];
  expect([offered("Ranger"), offered("Ogre")]).toEqual([dungeon, dungeon]);
  await gm.set("Ranger", { "system.ruleset": "guardian" });
  expect(offered("Ranger")).toEqual(["dead", "exhausted", "fatigued", "incapacitated", "paralysed", "unconscious"]);
  await gm.set("Ranger", { "system.ruleset": "skills" });
  await gm.actor("Ranger").toggleStatusEffect("prone");
  gm.CONFIG.statusEffects.push({ id: "marked", name: "Marked", img: "icons/svg/target.svg" });
  expect(offered("Ranger")).toEqual(["dead", "marked", "prone"]);
});

describe("an NPC at 0 health", () => {
  const marks = (client, name) => client.states(name).filter((state) => state === "dead").length;

  test("is marked once by a card, an edit or a bar, with several GMs and tabs", async () => {
    const table = await openTable({ users: ["GM", { name: "Assistant", role: 3 }, "Player 1", "Player 2"] });
    const [first, second, assistant] = await sit(table, "GM", "GM", "Assistant");
    const seen = async (promise) => {
      await promise;
      await table.idle();
      return ["Goblin 1", "Goblin 2"].map((name) => marks(assistant, name));
    };
    const card = await assistant.api.applyDamage([assistant.actor("Goblin 1")], 30);
    expect(await seen()).toEqual([1, 0]);
    expect(first.actor("Goblin 1").effects.contents[0].getFlag("core", "overlay")).toBe(true);
    expect(await seen(second.undo(card))).toEqual([0, 0]);
    expect(await seen(second.set("Goblin 1", { [`system.${HP}`]: 0 }))).toEqual([1, 0]);
    expect(await seen(first.actor("Goblin 1").modifyTokenAttribute("resources.hp", 1, true))).toEqual([0, 0]);
    expect(await seen(assistant.actor("Goblin 1").modifyTokenAttribute("resources.hp", -5, true))).toEqual([1, 0]);
    expect([first, second, assistant].flatMap(({ notices }) => plain(notices))).toEqual([]);
  });

  test("keeps a mark that the GM set by hand, and stays unmarked if the GM says so", async () => {
    const gm = await gmAt();
    await gm.actor("Ogre").toggleStatusEffect("dead");
    const card = await gm.hit("Ogre", 30);
    expect(marks(gm, "Ogre")).toBe(1);
    await gm.undo(card);
    expect(marks(gm, "Ogre")).toBe(1);

    await gm.hit("Goblin 1", 30);
    await gm.actor("Goblin 1").toggleStatusEffect("dead");
    await gm.set("Goblin 1", { "system.armour": 2 });
    expect(marks(gm, "Goblin 1")).toBe(0);
  });

  test("falls when the effect that kept it up ends, and a character at 0 is not marked", async () => {
    const gm = await gmAt();
    const effect = await gm.affect("Ogre", changing(HP, 2));
    await gm.hit("Ogre", 17);
    expect(marks(gm, "Ogre")).toBe(0);
    await gm.settled(effect.update({ disabled: true }));
    expect(marks(gm, "Ogre")).toBe(1);
    await gm.settled(effect.update({ disabled: false }));
    await gm.hit("Ranger", 30);
    expect([marks(gm, "Ogre"), marks(gm, "Ranger")]).toEqual([0, 0]);
  });

  test("does not pass its mark to an unlinked token that has health of its own", async () => {
    const gm = await gmAt();
    await gm.hit("Goblin 1", 1);
    const { baseActor } = gm.token("Goblin 1").document;
    await gm.settled(baseActor.update({ [`system.${HP}`]: 0 }));
    expect([marks(gm, "Goblin 1"), marks(gm, "Goblin 2")]).toEqual([0, 1]);
    await gm.hit("Goblin 1", 30);
    await gm.settled(baseActor.update({ [`system.${HP}`]: 3 }));
    expect([marks(gm, "Goblin 1"), marks(gm, "Goblin 2")]).toEqual([1, 0]);
  });
});

test("a player's card brings an NPC down, and its undo brings it back", async () => {
  const { gm, one } = await evening();
  one.target("Goblin 1");
  one.dice({ d6: [5, 5] });
  const card = await one.roll("Fighter", "dungeon.melee");
  gm.dice({ d10: [10] });
  await one.pick(card, "avoid");
  expect(one.states("Goblin 1")).toEqual(["dead"]);
  await gm.undo(card);
  expect(one.states("Goblin 1")).toEqual([]);
});
