import { describe, expect, test } from "vitest";
import { duet, evening, plain, refusal, sit } from "./play.ts";

/** Records a client's hooks, each as a short line. */
function listen(client) {
  const heard = [];
  for (const hook of ["preRoll", "roll", "decision", "effect", "undo"]) {
    client.Hooks.on(`tirada.${hook}`, ({ kind, option, band }) => {
      heard.push([hook, kind, option, band].filter(Boolean).join(" "));
    });
  }
  return heard;
}

const kindsOf = (client, name) => [...new Set(client.api.rollables(client.actor(name)).map(({ kind }) => kind))];
const chances = (odds) => plain(odds).map(({ chance }) => Math.round(chance * 36));

describe("rollables", () => {
  test.each([
    ["dungeon", ["action", "move", "weapon"]],
    ["guardian", ["action", "move", "spell"]],
    ["skills", ["action", "skill", "weapon"]],
    ["eidos", ["turn"]],
  ])("one of each kind at the %s table can be rolled", async (name, kinds) => {
    const { table, gm } = await duet({ table: name });
    const heard = listen(gm);
    const actors = gm.canvas.tokens.placeables.map(({ actor }) => actor);
    const rolled = new Set();
    for (const actor of actors) {
      const list = plain(gm.api.rollables(actor));
      expect(new Set(list.map(({ id }) => id)).size).toBe(list.length);
      for (const { id, kind, label, icon } of list) {
        expect([label, icon]).toEqual([expect.stringMatching(/\S/), expect.stringMatching(/\.svg$/)]);
        if (rolled.has(kind)) continue;
        const targets = [actors.findLast((other) => other !== actor)];
        // Some cannot be made just now, such as an advance with no experience.
        if ((await refusal(gm.api.roll(actor, id, { targets }))) === "not refused") rolled.add(kind);
        await table.idle();
      }
    }
    expect([...rolled]).toEqual(expect.arrayContaining(kinds));
    for (const hook of ["preRoll ", "roll "]) {
      expect(heard.filter((line) => line.startsWith(hook)).length).toBe(rolled.size);
    }
  });

  test("a player gets only their own, and odds follow the actor", async () => {
    const { one, two } = await evening();
    const ranger = two.actor("Ranger");
    expect(kindsOf(one, "Ranger")).toEqual([]);
    expect(await refusal(one.api.roll(one.actor("Ranger"), "dungeon.melee"))).toBe("refusal.notYours");
    expect(await refusal(two.api.roll(ranger, "nothing"))).toBe("api.noRollable");
    await two.set("Ranger", { "system.attributes.str": 0 });
    expect(chances(two.api.odds(ranger, "dungeon.melee", { attribute: "str" }))).toEqual([15, 15, 6]);
    await two.set("Ranger", { "system.attributes.str": 2 });
    expect(chances(two.api.odds(ranger, "dungeon.melee", { attribute: "str" }))).toEqual([6, 15, 15]);
  });

  test("a check's odds count its difficulty, and do not give away a secret one", async () => {
    const { gm, one } = await duet({ table: "skills" });
    const { uuid, items } = one.game.user.character;
    const { key, level } = items.find(({ type }) => type === "skill").system;
    const options = { difficulty: 8 + level, hidden: true };
    expect(chances(gm.api.odds(uuid, `skill:${key}`, options))).toEqual([21, 15, 0]);
    expect(plain(one.api.odds(uuid, `skill:${key}`, options))).toEqual([]);
  });
});

test("damage lands through armour on a card, is undone, and needs a right to deal it", async () => {
  const { table, gm, one } = await duet();
  await gm.set("Ogre", { "system.armour": 2 });
  const full = gm.value("Ogre");
  const ogre = [one.actor("Ogre")];
  expect(await refusal(one.api.applyDamage(ogre, 5))).toBe("refusal.notYours");
  await expect(gm.api.applyDamage(ogre, -1)).rejects.toThrow("damage: expected 0 or more");
  await expect(gm.api.applyDamage([], 1)).rejects.toThrow("targets");
  const card = await one.api.applyDamage(ogre, 5, { actor: one.actor("Fighter") });
  expect(one.value("Ogre")).toBe(full - 3);
  await table.idle();
  await gm.undo(card);
  expect(one.value("Ogre")).toBe(full);
});

describe("hooks", () => {
  test("each fires once on each client, and only the roller's hears preRoll", async () => {
    const { gm, one, two } = await evening();
    const heard = [gm, one, two].map(listen);
    two.dice({ d6: [6, 6] });
    gm.seedDice(() => 0.01);
    const card = await two.roll("Ranger", "dungeon.melee", { targets: [two.actor("Ogre")] });
    await two.pick(card, "avoid");
    await gm.undo(card);
    const all = ["roll move success", "decision avoid", "effect damage", "undo avoid", "undo damage"];
    expect(heard).toEqual([all, all, ["preRoll move", ...all]]);
  });

  test("a blind roll is told to players only when it is revealed", async () => {
    const { table, gm, one, two } = await evening();
    const heard = [gm, one].map(listen);
    two.dice({ d6: [6, 6] });
    const card = await two.roll("Ranger", "dungeon.melee", { rollMode: "blindroll" });
    expect(heard).toEqual([["roll move success"], []]);
    await gm.own(card).update({ blind: false, whisper: [] });
    await table.idle();
    expect(heard).toEqual([["roll move success"], ["roll move success"]]);
  });

  test("preRoll changes moves, checks and harm, and cancels any roll", async () => {
    const { table, gm } = await duet({ table: "skills" });
    const [hero, foe] = [0, -1].map((at) => gm.canvas.tokens.placeables.at(at).actor);
    const totals = [];
    gm.Hooks.on("tirada.roll", ({ total }) => totals.push(total));
    gm.seedDice(() => 0.99);
    const traveller = await gm.Actor.create({ name: "Walker", type: "traveller" });
    const rolls = [
      () => gm.api.rollMove(hero, { id: "world.try", bands: {} }),
      () => gm.api.rollCheck(hero, "athletics"),
      () => gm.api.startHarm({ formula: "1d6", targets: [foe] }),
    ];
    for (const roll of rolls) await roll();
    gm.Hooks.on("tirada.preRoll", (roll) => {
      roll.modifiers.push({ label: "Luck", bonus: 3, mode: "advantage" });
      roll.rollMode = "gmroll";
    });
    const cards = [];
    for (const roll of rolls) cards.push(await roll());
    expect(totals.slice(3)).toEqual(totals.slice(0, 3).map((total) => total + 3));
    expect(cards[0].system.start.roll.faces.length).toBe(3);
    expect(cards.map(({ whisper }) => whisper.length > 0)).toEqual([true, true, true]);

    gm.Hooks.on("tirada.preRoll", () => false);
    for (const roll of [...rolls, () => gm.api.takeTurn(traveller)]) expect(await roll()).toBeUndefined();
    await table.idle();
    expect(gm.game.messages.size).toBe(6);
  });

  test("listeners that throw or set nonsense are logged, and the card plays on", async () => {
    const { table, gm } = await evening();
    for (const hook of ["preRoll", "roll", "decision", "effect", "undo"]) {
      gm.Hooks.on(`tirada.${hook}`, (event) => {
        for (const change of event.changes ?? []) change.by = 99;
        throw new Error(`broken ${hook}`);
      });
    }
    gm.Hooks.on("tirada.preRoll", (roll) => {
      roll.modifiers.push(null, { label: "Bad", bonus: NaN }, { label: {}, bonus: 1 }, { label: "Good", bonus: 20 });
      roll.rollMode = 7;
    });
    const full = gm.value("Ogre");
    gm.seedDice(() => 0.01);
    const card = await gm.roll("Ranger", "dungeon.melee", { targets: [gm.actor("Ogre")] });
    expect(plain(card.system.start.roll.modifiers).slice(1)).toEqual([{ source: "Good", value: 20 }]);
    await gm.pick(card, "avoid");
    expect(gm.value("Ogre")).toBeLessThan(full);
    await gm.undo(card);
    expect(gm.value("Ogre")).toBe(full);
    expect(table.takeErrors().length).toBe(6 + 4);
  });
});

describe("a module's kind of effect", () => {
  const move = { id: "world.hex", effects: [{ type: "custom", kind: "test.hex", data: 3 }] };
  const kind = (steps) => ({ id: "test.hex", describe: () => "Hexed", steps });
  const hex = kind((actor, amount) => {
    actor.system.resources.hp.value = 0;
    return [
      { type: "damage", amount, pierce: true },
      { type: "state", state: "dazed" },
      { type: "carry", label: "Hex", bonus: -1 },
    ];
  });
  const condition = (client) => [
    client.value("Ranger"),
    client.states("Ranger"),
    client.actor("Ranger").system.carried.length,
  ];

  test("waits while its module is off, goes ahead once it is on, and is undone without it", async () => {
    const { table, gm, two } = await evening();
    const before = condition(two);
    const card = await two.roll("Ranger", move);
    expect(await refusal(gm.resume(card))).toBe("holdup.module");
    expect(condition(two)).toEqual(before);

    const heard = listen(two);
    gm.api.registerEffectKind(hex);
    await gm.resume(card);
    expect(condition(two)).toEqual([before[0] - 3, ["dazed"], 1]);
    expect(heard).toEqual(["effect test.hex"]);

    gm.drop();
    const [again] = await sit(table, "GM");
    await again.undo(card);
    expect(condition(two)).toEqual(before);
  });

  test.each([
    ["throws", () => JSON.parse("{")],
    ["gives no list", async () => []],
    [
      "gives a bad step",
      () => [
        { type: "damage", amount: 1, pierce: true },
        { type: "set", path: "armour", value: 9 },
      ],
    ],
    ["adds a fatal state", () => [{ type: "state", state: "dead" }]],
  ])("that %s changes nothing, and is named", async (_fault, steps) => {
    const { gm } = await evening();
    gm.api.registerEffectKind(kind(steps));
    const before = condition(gm);
    const card = await gm.roll("Ranger", move);
    await expect.poll(() => gm.notices.at(-1)?.message).toContain("test.hex");
    expect(await refusal(gm.resume(card))).toBe("api.brokenKind");
    expect(condition(gm)).toEqual(before);
  });
});

test("a rule set that is registered late reaches settings, tokens and the actors that wait for it", async () => {
  const { gm } = await evening();
  await gm.set("Ranger", { "system.ruleset": "late" });
  const parts = { attributes: [], attributeRange: [0, 0], scales: [], moves: [] };
  gm.api.registerRuleset({ ...parts, id: "late", resources: [{ id: "cash", start: 4 }], states: [{ id: "seen" }] });
  expect(gm.value("Ranger", "cash")).toBe(4);
  expect(gm.CONFIG.statusEffects.some(({ id }) => id === "seen")).toBe(true);
  expect(Object.keys(gm.game.settings.settings.get("tirada.ruleset").choices)).toContain("late");
});
