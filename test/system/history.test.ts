import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { duet, evening, plain, refusal, sit } from "./play.ts";
import { openTable } from "./table.ts";
import { writeModule } from "./write-module.ts";

const heist = ({ fatal = false } = {}) => ({
  id: "heist",
  text: { en: { name: "Heist", "resource-grit": "Grit", "state-recognised": "Recognised", "band-clean": "Clean" } },
  attributes: [],
  attributeRange: [0, 3],
  resources: [{ id: "grit", start: 6, max: 6 }],
  health: "grit",
  states: [{ id: "recognised", fatal }],
  scales: [{ dice: "2d6", bands: [{ id: "miss" }, { id: "clean", from: 8 }] }],
  moves: [
    { id: "heist.belong", effects: [{ type: "state", state: "recognised" }] },
    {
      id: "heist.climb",
      bands: { miss: {}, clean: { pick: { count: 1, from: ["seen", "tired"] } } },
      options: {
        seen: { effects: [{ type: "state", state: "recognised" }] },
        tired: { effects: [{ type: "resource", resource: "grit", by: -1 }] },
      },
    },
  ],
});

async function store(table, gm, ruleset) {
  await gm.game.settings.set("tirada", "worldRulesets", ruleset ? { heist: { format: 2, ruleset } } : {});
  await table.idle();
}

/** A GM with a character of Heist. */
async function withThief(ruleset) {
  const table = await openTable();
  const [gm] = await sit(table, "GM");
  await store(table, gm, ruleset);
  const thief = await gm.Actor.create({ name: "Thief", type: "character", system: { ruleset: "heist" } });
  const roll = async (move) => [await gm.api.rollMove(thief, move), await table.idle()][0];
  return { table, gm, thief, roll };
}

async function restart(world, options) {
  const table = await openTable({ world, ...options });
  return (await sit(table, "GM"))[0];
}

const statesOfThief = ({ game }) => plain([...game.actors.getName("Thief").statuses]);

/** The world with its cards as an earlier release stored them. */
function withoutFields(world, edit) {
  for (const { system } of Object.values(world.ChatMessage)) {
    delete system.owed;
    edit?.(system);
  }
  return world;
}

describe("a rule set that is imported again", () => {
  const ages = {
    "a card": (world) => world,
    "a card of format 1": (world) => withoutFields(world, ({ start }) => delete start.fatal),
  };

  test.each(Object.keys(ages))(
    "%s keeps a state that has become fatal, and adds none that has ceased to be",
    async (age) => {
      for (const fatal of [false, true]) {
        const { table, gm, roll } = await withThief(heist({ fatal }));
        await roll("heist.belong");
        await store(table, gm, heist({ fatal: !fatal }));
        const back = await restart(ages[age](table.dump()));
        expect(statesOfThief(back)).toEqual(fatal ? [] : ["recognised"]);
      }
    },
  );
});

test("a card that an update reads differently changes nothing until the GM applies it", async () => {
  const { table, gm } = await duet();
  gm.dice({ d6: [6, 6] });
  const card = await gm.roll("Fighter", "dungeon.defend");
  const world = table.dump();
  Object.values(world.ChatMessage).at(-1).system.start.move.bands.success.effects[0].atLeast = 2;
  const back = await restart(world);
  expect(back.value("Fighter", "readiness")).toBe(3);
  await back.resume(card);
  expect(back.value("Fighter", "readiness")).toBe(2);
});

test("hits that the GM left unconfirmed still wait for a click once confirming is turned off", async () => {
  const { table, gm, one, two } = await evening();
  await gm.game.settings.set("tirada", "confirmEffects", true);
  const targets = [one.actor("Ogre")];
  one.dice({ d6: [6, 6, 3, 3], d10: [4] });
  gm.dice({ d10: [4] });
  const picked = await one.roll("Fighter", "dungeon.melee", { targets });
  await one.pick(picked, "avoid");
  const rolled = await one.roll("Fighter", "dungeon.melee", { targets });
  await gm.game.settings.set("tirada", "confirmEffects", false);
  two.drop();
  await table.idle();
  expect(gm.value("Ogre")).toBe(16);
  expect((await restart(table.dump())).value("Ogre")).toBe(16);
  expect((await restart(withoutFields(table.dump()))).value("Ogre")).toBe(16);
  for (const card of [picked, rolled]) await gm.resume(card);
  expect(gm.value("Ogre")).toBe(10);
});

test("a hit that a module refused is not tried again when somebody joins", async () => {
  const { table, gm, one } = await duet();
  const veto = gm.Hooks.on("preUpdateActor", () => false);
  one.dice({ d6: [3, 3], d10: [4] });
  const card = await one.roll("Fighter", "dungeon.melee", { targets: [one.actor("Ogre")] });
  gm.Hooks.off("preUpdateActor", veto);
  await sit(table, "Player 2");
  expect(gm.value("Ogre")).toBe(16);
  await gm.resume(card);
  expect(gm.value("Ogre")).toBe(13);
});

describe("a rule set that is removed", () => {
  test("its card waits with no error, and goes on at a click once it is back", async () => {
    const { table, gm, roll } = await withThief(heist());
    gm.dice({ d6: [6, 6] });
    const card = await roll("heist.climb");
    await store(table, gm);
    await gm.pick(card, "seen");
    expect(await refusal(gm.resume(card))).toBe("holdup.module");
    await sit(table, "Player 1");
    expect([statesOfThief(gm), plain(card.system.ledger), gm.notices]).toEqual([[], [], []]);
    await store(table, gm, heist());
    await sit(table, "Player 2");
    expect(statesOfThief(gm)).toEqual([]);
    await gm.resume(card);
    expect(statesOfThief(gm)).toEqual(["recognised"]);
  });

  test("damage to its character is not recorded until it can land", async () => {
    const { table, gm, thief } = await withThief(heist());
    await store(table, gm);
    const card = await gm.api.applyDamage([thief], 2);
    await table.idle();
    expect(plain(card.system.ledger)).toEqual([]);
    await store(table, gm, heist());
    await gm.resume(card);
    expect(thief.system.resources.grit.value).toBe(4);
  });

  test("its card still names its band and its states", async () => {
    const { table, gm, roll } = await withThief(heist());
    gm.dice({ d6: [6, 6] });
    const card = await roll("heist.climb");
    await gm.pick(card, "seen");
    await store(table, gm);
    expect((await restart(table.dump())).own(card).export()).toMatch(/Clean[^]*Recognised/);
  });
});

test("with its module off, a card of at most 3 KB still reads in words", async () => {
  const { text, ...ruleset } = heist();
  const climb = {
    name: "Climb",
    "band-clean": "You are up. ".repeat(200),
    "option-seen": "A guard looks up",
    "option-tired": "Your arms ache",
  };
  const script = `Hooks.once("init", () => tirada.api.registerRuleset(${JSON.stringify(ruleset)}));`;
  const module = writeModule("heist", script, { languages: [{ lang: "en", name: "English", path: "lang/en.json" }] });
  mkdirSync(path.join(module, "lang"));
  writeFileSync(path.join(module, "lang/en.json"), JSON.stringify({ TIRADA: { heist: { ...text.en, climb } } }));
  const table = await openTable({ modules: [module] });
  const [gm] = await sit(table, "GM");
  gm.dice({ d6: [6, 6] });
  const card = await gm.roll("Fighter", "heist.climb");
  expect(JSON.stringify(card.toObject()).length).toBeLessThan(3072);

  const back = await restart(table.dump());
  expect(back.own(card).export()).toMatch(/Climb[^]*Clean[^]*You are up\./);
  expect(plain(back.api.choices(card.id).map(({ label }) => label))).toEqual(
    expect.arrayContaining(["A guard looks up", "Your arms ache"]),
  );
});
