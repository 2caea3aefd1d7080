import { describe, expect, test } from "vitest";
import { everyone, KINDS, kinds, stateOf, tableFor } from "./card-kinds.ts";
import { evening, plain, refusal, seated, sit } from "./play.ts";
import { openTable } from "./table.ts";

const VICTIMS = { dungeon: "Ranger", skills: "Idris Vale", eidos: "Breo" };
const refOf = (seat, name) => ({ uuid: seat.actor(name).uuid, name });
/** Every way in which a card can claim somebody as a friend. */
const befriending = (ref) => ({ ally: ref, party: [ref], group: ref });

async function forge(table, seat, system, more = {}) {
  const card = await seat.ChatMessage.create({ type: "card", system, ...more });
  await table.idle();
  return card;
}

/** A record of a change that was never made, so that "taking it back" makes the opposite one. */
const record = (seat, name, op, change) => ({ key: "forged", actor: seat.actor(name).uuid, op, changes: [change] });
const weakening = (seat) =>
  record(seat, "Ranger", { type: "damage", amount: 1 }, { path: "attributes.dex", by: 5, to: 2 });
const idle = (seat, effects = []) => ({
  kind: "move",
  actor: refOf(seat, "Fighter"),
  move: { id: "world.idle", effects },
  targets: [],
});

describe("a rewritten record", () => {
  test.each(KINDS)("on a $kind card cannot rewrite another player's sheet, as a friend or not", async (kind) => {
    const { table, gm, one, post } = await tableFor(kind);
    const { start, log, dice, ledger } = plain((await post()).system);
    const name = VICTIMS[kind.table];
    const before = stateOf(gm, name);
    const [path, now] = kind.table === "eidos" ? ["eido", before.eido] : ["damage", before.damage];
    const change = { path, was: kind.table === "eidos" ? "calmCoast" : "1d2", now };
    const ops = [
      { type: "damage", amount: 1 },
      { type: "carry", carried: { source: "" } },
      { type: "set", path, value: now },
      { type: "eidos.heal", data: null },
    ];
    for (const friends of [{}, befriending(refOf(one, name))]) {
      for (const op of ops) {
        const system = {
          start: { ...start, ...friends },
          log,
          dice,
          ledger: [...ledger, record(one, name, op, change)],
        };
        const card = await forge(table, one, system);
        expect(await refusal(one.resume(card)), op.type).toBe("holdup.confirm");
      }
    }
    expect(stateOf(gm, name)).toEqual(before);
  });

  test("of damage reaches no resource but health", async () => {
    const { table, one } = await evening();
    const theft = { path: "resources.supplies.value", by: 2, to: 0 };
    const before = everyone(one);
    await forge(table, one, {
      start: idle(one),
      ledger: [record(one, "Ranger", { type: "damage", amount: 1 }, theft)],
    });
    expect(everyone(one)).toEqual(before);
  });
});

describe("a rewritten start", () => {
  test.each(kinds("turn", "accident"))("cannot play a $kind on another player's traveller", async (kind) => {
    const { table, gm, one, post } = await tableFor(kind);
    const { start, dice } = plain((await post()).system);
    const [breo, before] = [refOf(one, "Breo"), stateOf(gm, "Breo")];
    for (const friends of [{}, befriending(breo)]) {
      const card = await forge(table, one, { start: { ...start, actor: breo, ...friends }, dice });
      expect(await refusal(one.resume(card))).toBe("holdup.confirm");
    }
    expect(stateOf(gm, "Breo")).toEqual(before);
  });

  test("cannot raise an ally's attribute, or run a module's effect on them, without the GM", async () => {
    const { table, gm, one } = await evening();
    gm.api.registerEffectKind({
      id: "test.hex",
      describe: () => "Hexed",
      steps: () => [{ type: "damage", amount: 9 }],
    });
    const [ranger, before] = [refOf(one, "Ranger"), everyone(gm)];
    const start = (effect) => ({ ...idle(one, [effect]), actor: ranger, ...befriending(ranger) });
    const improving = await forge(table, one, { start: start({ type: "improve", upTo: 9 }) });
    const [{ ask }] = gm.api.choices(improving.id);
    await improving.update({ "system.log": [{ id: "forged", by: gm.game.user.id, ask, option: "dex" }] });
    const hexing = await forge(table, one, { start: start({ type: "custom", kind: "test.hex" }) });
    expect(everyone(gm)).toEqual(before);
    await gm.resume(hexing);
    expect(gm.value("Ranger")).toBeLessThan(before[1].resources.hp.value);
  });

  test("cannot confirm an ally's death for them", async () => {
    const { table, gm, one } = await evening({ table: "guardian" });
    const move = { id: "world.doom", effects: [{ type: "state", state: "dead", to: "ally" }] };
    const start = { kind: "move", actor: refOf(one, "Warden"), ally: refOf(one, "Mage"), move, targets: [] };
    const card = await forge(table, one, { start });
    const [{ ask, option }] = gm.api.choices(card.id);
    await card.update({ "system.log": [{ id: "forged", by: gm.game.user.id, ask, option }] });
    expect([await refusal(one.resume(card)), one.states("Mage")]).toEqual(["holdup.confirm", []]);
  });

  test("cannot give a monster a state by calling it an ally", async () => {
    const { table, one } = await evening();
    const start = { ...idle(one, [{ type: "state", state: "dazed", to: "ally" }]), ally: refOf(one, "Ogre") };
    expect(await refusal(one.resume(await forge(table, one, { start })))).toBe("holdup.confirm");
    expect(one.states("Ogre")).toEqual([]);
  });

  test("cannot put somebody else's name on an answer that has been accepted", async () => {
    const { table, gm, one, two } = await evening({ table: "guardian" });
    gm.target("Skeleton 1");
    gm.dice({ d10: [4, 3] });
    const held = await gm.roll("Warden", "guardian.fight");
    two.dice({ d10: [7, 6] });
    const answer = await two.pick(held, two.actor("Mage").uuid);
    await answer.update({ "system.start.actor": refOf(one, "Skeleton 2") });
    await table.idle();
    expect(held.system.log.map(({ facts }) => facts.actor.name)).toEqual(["Mage"]);
  });

  test("cannot answer another player's line of a request", async () => {
    const { table, gm, one, post } = await tableFor(kinds("check")[0]);
    const request = await gm.api.requestRoll({ skill: "athletics", actors: [gm.actor("Idris Vale")] });
    const link = { card: request.id, ask: "line0", option: "line0" };
    const { start } = plain((await post()).system);
    for (const actor of [start.actor, refOf(one, "Idris Vale")]) {
      await forge(table, one, { start: { ...start, actor, link } });
    }
    expect(request.system.log).toHaveLength(0);
  });

  test("that cannot be read does not stop the request that it answered", async () => {
    const { table, gm, one } = await evening({ table: "skills" });
    const actors = ["Nora Quill", "Idris Vale"].map(gm.actor);
    const request = await gm.api.requestRoll({ skill: "athletics", actors });
    await table.idle();
    const answer = await one.pick(request, "line0");
    await answer.update({ "system.start.modifiers": 7 });
    await table.idle();
    expect(await refusal(gm.pick(request, "waive"))).toBe("not refused");
  });
});

test("a card that a player posted under the GM's name has only that player's rights", async () => {
  const table = await openTable();
  const [one] = await sit(table, "Player 1");
  const { id, uuid } = await forge(table, one, { start: idle(one), ledger: [weakening(one)], cleared: 0 });
  const world = table.dump();
  world.ChatMessage[id].author = one.game.users.getName("GM").id;
  table.load(world);
  const [first] = await sit(table, "GM");
  first.drop();
  const [gm] = await sit(table, "GM");
  expect([gm.actor("Ranger").system.attributes.dex, table.source(uuid).author]).toEqual([2, one.game.user.id]);
});

describe("a card that a player posted under another name", () => {
  /** No source says that Foundry refuses such a card, so this one is put straight into the world. */
  async function postedAs(name, system = {}) {
    const table = await openTable();
    const [one] = await sit(table, "Player 1");
    const { id, uuid } = await forge(table, one, { start: idle(one) });
    const world = table.dump();
    world.ChatMessage[id].author = one.game.users.getName(name).id;
    Object.assign(world.ChatMessage[id].system, system);
    table.load(world);
    return { table, card: { id }, author: () => table.source(uuid).author, poster: one.game.user.id };
  }

  test("becomes that player's when the GM edits it, so that a reload gives it no more rights", async () => {
    const { table, card, author, poster } = await postedAs("GM");
    const [gm] = await sit(table, "GM");
    await gm.own(card).update({ whisper: [gm.game.user.id] });
    expect(author()).toBe(poster);
  });

  test("becomes that player's when it is migrated", async () => {
    const { table, author, poster } = await postedAs("GM", { format: 1 });
    await sit(table, "GM");
    expect(author()).toBe(poster);
  });

  test("cannot be written by the player that it names, which would hide who posted it", async () => {
    const { table, card, author, poster } = await postedAs("Player 2");
    const [two] = await sit(table, "Player 2");
    expect(await two.own(card).update({ flavor: "Mine" })).toBeUndefined();
    const [gm] = await sit(table, "GM");
    await gm.own(card).update({ flavor: "Whose?" });
    expect(author()).toBe(poster);
  });

  test("goes to the author that the GM chooses", async () => {
    const { table, card, author } = await postedAs("GM");
    const [gm] = await sit(table, "GM");
    const { id } = gm.game.users.getName("Player 2");
    await gm.own(card).update({ author: id });
    await gm.own(card).update({ flavor: "Theirs" });
    expect(author()).toBe(id);
  });
});

describe("a forged mark of the GM's leave", () => {
  test("does not come to count when the GM reveals the card", async () => {
    const { table, gm, one } = await evening();
    const system = { start: idle(one), ledger: [weakening(one)], cleared: 0 };
    const card = await forge(table, one, system, { whisper: [gm.game.user.id], blind: true });
    await gm.own(card).update({ whisper: [], blind: false });
    await table.idle();
    expect(one.actor("Ranger").system.attributes.dex).toBe(2);
  });

  test("is not a true one that was kept while the card was rewritten", async () => {
    const { table, gm, one } = await evening();
    const card = await forge(table, one, { start: idle(one) });
    await gm.own(card).update({ "system.cleared": 0 });
    await card.update({ "system.ledger": [weakening(one)] });
    await table.idle();
    await gm.own(card).update({ whisper: [one.game.user.id, gm.game.user.id] });
    await table.idle();
    expect(one.actor("Ranger").system.attributes.dex).toBe(2);
  });

  test("does not count when a GM's write follows it before the referee can look", async () => {
    const table = await openTable();
    const [one] = await sit(table, "Player 1");
    const card = await forge(table, one, { start: idle(one) });
    // A tab that has only just opened does not referee yet.
    const gm = seated(table, await table.join("GM"));
    await Promise.all([
      card.update({ system: { ledger: [weakening(one)], cleared: 0 } }),
      gm.own(card).update({ flavor: "Seen" }),
    ]);
    await table.elapse(1000);
    expect(table.writes.slice(1, 3).map(({ user }) => user)).toEqual(["Player 1", "GM"]);
    gm.drop();
    await sit(table, "GM");
    expect([one.actor("Ranger").system.attributes.dex, card.system.cleared]).toEqual([2, -1]);
  });

  test("does not count when it was written while no GM was online", async () => {
    const table = await openTable();
    const [one] = await sit(table, "Player 1");
    const card = await forge(table, one, { start: idle(one) });
    const _stats = { lastModifiedBy: one.game.users.getName("GM").id };
    await card.update({ system: { ledger: [weakening(one)], cleared: 0 }, _stats });
    await sit(table, "GM");
    expect([one.actor("Ranger").system.attributes.dex, card.system.cleared]).toEqual([2, -1]);
  });

  test("cannot be set for the next round while the referee is at work on this one", async () => {
    const { table, gm, one } = await evening();
    const ranger = refOf(one, "Ranger");
    const start = { ...idle(one, [{ type: "state", state: "dazed", to: "ally" }]), ally: ranger };
    const improving = { ...idle(one, [{ type: "improve", upTo: 9 }]), actor: ranger };
    const [{ ask }] = gm.api.choices((await forge(table, one, { start: improving })).id);
    const log = [{ id: "forged", by: gm.game.user.id, ask, option: "dex" }];
    one.Hooks.once("updateActor", () => {
      void one.game.messages.contents.at(-1).update({ system: { start: improving, log, cleared: 1 } });
    });
    const card = await forge(table, one, { start });
    gm.drop();
    await sit(table, "GM");
    expect(card.system.log).toHaveLength(1);
    expect(one.actor("Ranger").system.attributes.dex).toBe(2);
  });

  test("is not made by the GM's own click, if the card is rewritten just before that lands", async () => {
    const { table, gm, one } = await evening();
    await gm.game.settings.set("tirada", "confirmEffects", true);
    const start = { ...idle(one, [{ type: "state", state: "dazed", to: "ally" }]), ally: refOf(one, "Ranger") };
    const card = await forge(table, one, { start });
    gm.Hooks.once("preUpdateChatMessage", () => void card.update({ "system.ledger": [weakening(one)] }));
    table.setLatency((user) => (user === "GM" ? 20 : 0));
    // The click's own round fails, which leaves the card to be settled afresh.
    table.refuseNext(({ uuid }) => uuid === start.ally.uuid);
    expect(await refusal(gm.resume(card))).toBe("refusal.write");
    await table.idle();
    table.takeErrors();
    expect(card.system.cleared).toBe(-1);
    expect(one.actor("Ranger").system.attributes.dex).toBe(2);
  });

  test("is not left behind by a decision that the referee drops", async () => {
    const { table, gm, one } = await evening();
    const ranger = refOf(one, "Ranger");
    const bonus = { type: "carry", note: "x", bonus: 1 };
    const start = {
      ...idle(one, [{ type: "offer", note: "x", then: { effects: [{ ...bonus, to: "ally" }, bonus] } }]),
    };
    const card = await forge(table, one, { start: { ...start, ally: ranger } });
    table.refuseNext(({ uuid }) => uuid === ranger.uuid);
    expect(await refusal(one.pick(card, "take"))).toBe("refusal.write");
    await table.idle();
    table.takeErrors();
    expect(gm.own(card).system.cleared).toBe(-1);
  });
});
