import { describe, expect, test } from "vitest";
import { evening, plain } from "./play.ts";

const [FIGHTER, RANGER, PEDLAR, VORN] = ["Fighter", "Ranger", "Old pedlar", "Count Vorn"];

/** An evening with Count Vorn on the scene, in the guise of a pedlar. */
async function masquerade(token = {}) {
  const seats = await evening();
  const { table, gm } = seats;
  const vorn = await gm.Actor.create({
    name: VORN,
    type: "npc",
    system: { damage: "3", resources: { hp: { value: 20, max: 20 } } },
    prototypeToken: { actorLink: true },
  });
  async function place(data) {
    const made = await vorn.getTokenDocument(data);
    const [placed] = await gm.canvas.scene.createEmbeddedDocuments("Token", [made.toObject()]);
    await table.idle();
    return placed;
  }
  const done = async (promise) => {
    const result = await promise;
    await table.idle();
    return result;
  };
  const attack = () => done(gm.api.startHarm({ actor: vorn, targets: [gm.actor(RANGER)] }));
  return { ...seats, vorn, place, done, attack, pedlar: await place({ name: PEDLAR, ...token }) };
}

/** All that a user reads of a card, its header included. */
const read = (client, card) => client.own(card).export();

describe("a disguised token", () => {
  test("attacks under the token's name, and only the GM's header says who it is", async () => {
    const { gm, one, attack } = await masquerade();
    const card = await attack();
    expect(read(one, card)).toContain("Old pedlar attacks Ranger");
    expect([one.own(card).alias, gm.own(card).alias]).toEqual([PEDLAR, "Old pedlar (Count Vorn)"]);
    expect(JSON.stringify(card.toObject())).not.toContain(VORN);
  });

  test("is not named as a target, an opponent, or the one whose effects are pending", async () => {
    const { gm, one, vorn, done } = await masquerade();
    await done(gm.game.settings.set("tirada", "confirmEffects", true));
    one.dice({ d6: [5, 5] });
    const melee = await one.roll(FIGHTER, "dungeon.melee", { targets: [vorn.uuid] });
    await one.pick(melee, "avoid");
    const pending = read(one, melee);
    await gm.resume(melee);
    const request = await done(gm.api.requestRoll({ skill: "melee", actors: [gm.actor("Ogre")], opponent: vorn }));
    for (const text of [pending, read(one, melee), read(one, request)]) {
      expect(text).toContain(PEDLAR);
      expect(text).not.toContain(VORN);
    }
  });

  test("is not named in a notice, though the referee's refusal names the actor", async () => {
    const { gm, one, vorn, done } = await masquerade();
    gm.Hooks.on("preUpdateActor", (actor) => actor !== vorn);
    await done(one.api.applyDamage([vorn.uuid], 3, { actor: one.actor(FIGHTER) }));
    await done(one.api.rollItem(vorn.uuid));
    expect(one.notices.length).toBeGreaterThan(1);
    for (const notice of one.notices) expect(JSON.stringify(notice)).toContain(PEDLAR);
  });

  test("keeps its secret on a card that was stored with the actor's name", async () => {
    const { gm, one, pedlar, attack, done } = await masquerade();
    const { flags: _, ...source } = (await attack()).toObject();
    source.system.start.actor.name = VORN;
    const old = await done(gm.ChatMessage.create(source));
    expect(read(one, old)).toContain("Old pedlar attacks Ranger");
    await done(pedlar.delete());
    expect(read(one, old)).toContain("Old pedlar attacks Ranger");
    expect(read(one, old)).not.toContain(VORN);
  });

  test("is unmasked by renaming it, but not by deleting it or by another token of its actor", async () => {
    const { one, pedlar, place, attack, done } = await masquerade();
    const card = await attack();
    await done(pedlar.update({ name: "Stranger" }));
    expect(read(one, card)).toContain("Stranger attacks Ranger");
    await done(pedlar.delete());
    await place({ name: VORN });
    expect(read(one, card)).toContain("Old pedlar attacks Ranger");
  });

  test("of several is the selected one or else a disguise in view, and with none it is the prototype", async () => {
    const { gm, one, vorn, place, attack, done } = await masquerade();
    const speaker = async () => one.own(await attack()).alias;
    const count = await place({ name: VORN });
    await place({ name: "Bat", hidden: true });
    expect(await speaker()).toBe(PEDLAR);
    count.object.control();
    expect(await speaker()).toBe(VORN);
    for (const token of gm.canvas.scene.tokens.filter(({ actor }) => actor === vorn)) await token.delete();
    await done(vorn.update({ "prototypeToken.name": "Pale guest" }));
    expect(await speaker()).toBe("Pale guest");
  });
});

describe("a hidden token", () => {
  test.each([
    ["hidden", { hidden: true }, { hidden: false }],
    ["of secret disposition", { disposition: -2 }, { disposition: -1 }],
  ])("is Someone to players for as long as it is %s", async (_how, concealed, revealed) => {
    const { gm, one, pedlar, attack, done } = await masquerade(concealed);
    const card = await attack();
    expect(read(one, card)).toContain("Someone attacks Ranger");
    expect(read(one, card) + card.content + card.speaker.alias).not.toMatch(/pedlar|Vorn/);
    expect(read(gm, card)).toContain("Old pedlar attacks Ranger");
    await done(pedlar.update(revealed));
    expect(read(one, card)).toContain("Old pedlar attacks Ranger");
    expect(one.own(card).alias).toBe(PEDLAR);
  });

  test("stays Someone when it is deleted unseen, while its namesake in view is named", async () => {
    const { gm, one, done } = await masquerade();
    const [seen, unseen] = ["Goblin 1", "Goblin 2"].map((name) => gm.token(name).document);
    await unseen.update({ name: "Goblin 1", hidden: true });
    const card = await done(gm.api.startHarm({ actor: unseen.actor, targets: [seen.actor] }));
    expect(read(one, card)).toContain("Someone attacks Goblin 1");
    await done(unseen.delete());
    expect(read(one, card)).toContain("Someone attacks Goblin 1");
  });

  test("is known to its owner, and Someone in the help that it gives another", async () => {
    const { gm, one, two, done } = await masquerade();
    await done(gm.token(FIGHTER).document.update({ hidden: true }));
    one.dice({ d6: [6, 6] });
    const aid = await one.roll(FIGHTER, "dungeon.aid", { ally: one.actor(RANGER).uuid });
    await gm.pick(aid, "advantage");
    const next = await two.roll(RANGER, "dungeon.recall");
    for (const card of [aid, next]) {
      expect(read(one, card)).toContain("Fighter: ");
      expect(read(two, card)).toContain("Someone: ");
      expect(read(two, card)).not.toContain(FIGHTER);
    }
  });

  test("with no nameplate for players is Someone only if the table chooses", async () => {
    const { gm, one, pedlar, attack, done } = await masquerade({ displayName: 0 });
    const card = await attack();
    expect(one.own(card).alias).toBe(PEDLAR);
    await done(gm.game.settings.set("tirada", "hideNames", true));
    const names = [];
    for (const displayName of [0, 10, 20, 30, 40, 50]) {
      await done(pedlar.update({ displayName }));
      names.push(one.own(card).alias);
    }
    expect(names).toEqual(["Someone", "Someone", "Someone", PEDLAR, "Someone", PEDLAR]);
  });
});

describe("a token that is linked or unlinked later", () => {
  /** A trap for 4 that waits for the GM. */
  async function trapped() {
    const seats = await masquerade();
    const { gm, done } = seats;
    const token = gm.token("Goblin 1").document;
    await done(token.baseActor.update({ system: { armour: 0, resources: { hp: { value: 10, max: 10 } } } }));
    return {
      ...seats,
      card: await done(gm.api.startHarm({ formula: "4", targets: [token.actor] })),
      link: (actorLink) => done(token.update({ actorLink })),
      // Goblin 2 shows what the base actor has.
      health: () => [gm.value("Goblin 1"), gm.value("Goblin 2")],
    };
  }

  test("takes the damage of an earlier card, and has it halved and undone", async () => {
    const { gm, card, link, health } = await trapped();
    await link(true);
    await gm.pick(card, "full");
    expect(health()).toEqual([6, 6]);
    expect(read(gm, card)).not.toContain("no longer exists");
    await gm.pick(card, "half");
    expect(health()).toEqual([8, 8]);
    await gm.undo(card, "roll");
    expect(health()).toEqual([10, 10]);
  });

  test("does not heal the world's actor by undoing what its own copy took", async () => {
    const { gm, card, link, health } = await trapped();
    await gm.pick(card, "full");
    await link(true);
    await gm.set("Goblin 1", { "system.resources.hp.value": 3 });
    await gm.undo(card);
    expect(health()).toEqual([3, 3]);
    expect(plain(gm.own(card).system.ledger)).toEqual([]);
  });

  test("is as it was when it was linked, if Foundry kept its own copy and it is unlinked again", async () => {
    const { gm, card, link, health } = await trapped();
    await gm.pick(card, "full");
    await link(true);
    await gm.undo(card);
    expect(JSON.stringify(gm.notices)).toContain("Goblin 1 has been linked to its actor since");
    await link(false);
    expect(health()).toEqual([6, 10]);
  });

  test("gives back to the world's actor what it took while the token was linked", async () => {
    const { gm, card, link, health } = await trapped();
    await link(true);
    await gm.pick(card, "full");
    await link(false);
    await gm.undo(card);
    expect(health()).toEqual([10, 10]);
  });

  test("takes its damage once, though the referee drops and the token is unlinked in mid-round", async () => {
    const { table, gm, card, link } = await trapped();
    await link(true);
    const token = gm.token("Goblin 1").document;
    const world = table.dump();
    await gm.pick(card, "full");
    const cutShort = table.dump();
    Object.assign(cutShort.ChatMessage[card.id].system, { ledger: [], round: world.ChatMessage[card.id].system.round });
    cutShort.Scene[token.parent.id].tokens.find(({ _id }) => _id === token.id).actorLink = false;
    const { gm: next } = await evening({ world: cutShort });
    await expect.poll(() => next.own(card).system.ledger.length).toBe(1);
    expect(next.value("Goblin 1")).toBe(6);
    await next.undo(card);
    expect([next.value("Goblin 1"), next.value("Goblin 2")]).toEqual([10, 10]);
  });

  test("takes new damage on its own copy once it is unlinked, and has it undone there", async () => {
    const { gm, vorn, pedlar, done } = await masquerade();
    const card = await done(gm.api.startHarm({ formula: "4", targets: [vorn] }));
    await done(pedlar.update({ actorLink: false }));
    await gm.pick(card, "full");
    expect([gm.value(PEDLAR), vorn.system.resources.hp.value]).toEqual([16, 20]);
    await gm.undo(card);
    expect(gm.value(PEDLAR)).toBe(20);
  });

  test("makes the roll that a card asked of it", async () => {
    const { gm, link, done } = await trapped();
    const request = await done(gm.api.requestRoll({ skill: "melee", difficulty: 8, actors: [gm.actor("Goblin 1")] }));
    await link(true);
    const [{ option }] = gm.api.choices(request.id);
    const answer = await gm.pick(request, option);
    expect(plain(gm.own(request).system.log.map(({ id }) => id))).toEqual([answer.id]);
  });
});

describe("a macro made on an actor in the directory", () => {
  async function armed() {
    const seats = await masquerade();
    const { gm, done } = seats;
    const goblin = gm.token("Goblin 1").document.baseActor;
    const spear = { name: "Spear", type: "gear", system: { weapon: "melee", damage: "2" } };
    const [item] = await done(goblin.createEmbeddedDocuments("Item", [spear]));
    const attacker = async () => (await done(gm.api.rollItem(item.uuid)))?.system.start.actor.uuid;
    return { ...seats, goblin, item, attacker };
  }

  test("acts for the selected token, while a call that names the actor means the actor", async () => {
    const { gm, goblin, attacker, done } = await armed();
    gm.token("Goblin 2").control();
    gm.token("Ogre").control({ releaseOthers: false });
    expect(await attacker()).toBe(gm.actor("Goblin 2").uuid);
    expect((await done(gm.api.startHarm({ actor: goblin }))).system.start.actor.uuid).toBe(goblin.uuid);
    expect(gm.notices).toEqual([]);
  });

  test("asks for one token if several are selected, warns if none is, and takes the only one", async () => {
    const { gm, goblin, attacker } = await armed();
    expect(await attacker()).toBe(goblin.uuid);
    for (const name of ["Goblin 1", "Goblin 2"]) gm.token(name).control({ releaseOthers: false });
    expect(await attacker()).toBeUndefined();
    expect(JSON.stringify(gm.notices)).toMatch(/No token of Goblin is selected.*Several tokens of Goblin/);
    for (const name of ["Goblin 1", "Goblin 2"]) await gm.token(name).document.delete();
    expect(await attacker()).toBe(gm.actor("Goblin 3").uuid);
  });

  test("made on a token's sheet still works once that token is linked", async () => {
    const { gm, goblin, item, done } = await armed();
    const { uuid } = gm.actor("Goblin 1").items.get(item.id);
    await done(gm.token("Goblin 1").document.update({ actorLink: true }));
    gm.token("Goblin 2").control();
    expect((await done(gm.api.rollItem(uuid))).system.start.actor.uuid).toBe(goblin.uuid);
  });
});
