import { expect, test } from "vitest";
import { FORMAT } from "../../src/foundry/format.ts";
import { plain, sit } from "./play.ts";
import { openTable } from "./table.ts";

const ICONS = "systems/tirada/assets/icons";
const DAZED = ["Dazed", `${ICONS}/dungeon/dazed.svg`];
const HAUNTED = ["Haunted", "ghost.svg"];
const DIZZY = ["Dizzy", `${ICONS}/state.svg`];

/** A rule set whose state and resources have the same ids as Dungeon's. */
const rulesetOf = (id, name, state, supplies) => ({
  id,
  text: { en: { name: id, "state-dazed": name, "resource-supplies": `${name} supplies` } },
  attributes: ["lore"],
  attributeRange: [0, 3],
  resources: [
    { id: "hp", start: 5, max: 5 },
    { id: "supplies", ...supplies },
  ],
  health: "hp",
  states: [{ id: "dazed", ...state }],
  scales: [{ dice: "2d6", bands: [{ id: "miss" }, { id: "success", from: 7 }] }],
  moves: [],
  actions: [
    { id: `${id}.study`, adds: ["lore"], bands: { miss: {}, success: {} } },
    { id: `${id}.look`, effects: [{ type: "state", state: "dazed" }] },
    { id: `${id}.gather`, effects: [{ type: "resource", resource: "supplies", by: 20 }] },
  ],
});
const manor = rulesetOf("manor", "Haunted", { hinders: ["lore"], icon: "ghost.svg" }, { start: 1, max: 9 });
const fair = rulesetOf("fair", "Dizzy", {}, { start: 2 });

/** The dungeon table, where the Ranger plays by `manor` and the Fighter still by Dungeon. */
async function tableWith(...rulesets) {
  const table = await openTable();
  const [gm] = await sit(table, "GM");
  const stored = rulesets.map((ruleset) => [ruleset.id, { format: FORMAT, ruleset }]);
  await gm.game.settings.set("tirada", "worldRulesets", Object.fromEntries(stored));
  await gm.set("Ranger", { "system.ruleset": "manor" });
  expect(gm.notices).toEqual([]);
  return Object.assign(gm, {
    looks: (actor) => plain(actor.effects.map(({ name, img }) => [name, img])),
    offered(name) {
      const hud = Object.assign(new gm.CONFIG.Token.hudClass(), { object: gm.token(name) });
      const { title, src } = hud._getStatusEffectChoices().dazed;
      return [title, src];
    },
  });
}

test.each([
  ["first", [manor, fair]],
  ["last", [fair, manor]],
])("a state keeps its own rule set's name, icon and rule when that was imported %s", async (_order, rulesets) => {
  const gm = await tableWith(...rulesets);
  const [ranger, fighter, ogre] = ["Ranger", "Fighter", "Ogre"].map(gm.actor);
  const clown = await gm.Actor.create({ name: "Clown", type: "character", system: { ruleset: "fair" } });
  expect(["Ranger", "Fighter", "Ogre"].map(gm.offered)).toEqual([HAUNTED, DAZED, DAZED]);

  const success = (actor, move) => gm.api.odds(actor, move).at(-1).chance;
  const unhindered = success(ranger, "manor.study");
  for (const actor of [ranger, fighter, ogre, clown]) await actor.toggleStatusEffect("dazed");
  expect([ranger, fighter, ogre, clown].map(gm.looks)).toEqual([[HAUNTED], [DAZED], [DAZED], [DIZZY]]);
  expect(success(ranger, "manor.study")).toBeLessThan(unhindered);
  expect(success(clown, "fair.study")).toBe(unhindered);

  await ranger.toggleStatusEffect("dazed");
  const card = await gm.roll("Ranger", "manor.look");
  expect(gm.looks(ranger)).toEqual([HAUNTED]);
  await gm.undo(card);
  expect(gm.looks(ranger)).toEqual([]);
});

test("when the world changes its rule set, monsters' states follow and characters' do not", async () => {
  const gm = await tableWith(manor);
  await gm.game.settings.set("tirada", "ruleset", "manor");
  expect(["Ogre", "Fighter"].map(gm.offered)).toEqual([HAUNTED, DAZED]);
  for (const name of ["Ogre", "Fighter"]) await gm.actor(name).toggleStatusEffect("dazed");
  expect(["Ogre", "Fighter"].map(gm.actor).map(gm.looks)).toEqual([[HAUNTED], [DAZED]]);
});

test("an effect that has a name of its own keeps it", async () => {
  const gm = await tableWith(manor);
  const curse = { name: "Curse", img: DAZED[1], statuses: ["dazed"] };
  await gm.actor("Ranger").createEmbeddedDocuments("ActiveEffect", [curse]);
  expect(gm.looks(gm.actor("Ranger"))).toEqual([["Curse", DAZED[1]]]);
});

test("resources of one id each start, and stop, where their own rule set says", async () => {
  const gm = await tableWith(fair, manor);
  const make = (ruleset) => gm.Actor.create({ name: ruleset, type: "character", system: { ruleset } });
  const actors = [await make("manor"), await make("fair"), await make("dungeon")];
  const supplies = () => plain(actors.map(({ system }) => system.resources.supplies));
  expect(supplies()).toEqual([
    { value: 1, max: 9 },
    { value: 2, max: null },
    { value: 3, max: null },
  ]);
  for (const actor of actors.slice(0, 2)) await gm.api.rollMove(actor, `${actor.name}.gather`);
  await expect.poll(() => supplies().map(({ value }) => value)).toEqual([9, 22, 3]);
  const { bar, value } = plain(gm.CONFIG.Actor.trackableAttributes.character);
  expect([...bar, ...value]).toEqual(expect.arrayContaining(["resources.supplies", "resources.supplies.value"]));
});
