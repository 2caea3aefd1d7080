import { beforeEach, describe, expect, test } from "vitest";
import { evening, plain, refusal } from "../play.ts";
import { partsOf } from "../sheet-parts.ts";

const [NORA, TOM, IDRIS, MINA] = ["Nora Quill", "Tom Ashdown", "Idris Vale", "Mina Okafor"];
let table, gm, one, two;

beforeEach(async () => {
  ({ table, gm, one, two } = await evening({ table: "skills" }));
});

/** Throws these faces for whatever `act` posts, and gives the newest card. */
async function rolled(seat, faces, act) {
  seat.dice({ d6: faces });
  await act();
  await table.idle();
  return gm.game.messages.contents.at(-1);
}

const check = (seat, name, skill, faces, options) =>
  rolled(seat, faces, () => seat.api.rollCheck(seat.actor(name), skill, options));
const rollFor = (seat, card, option, faces) => rolled(seat, faces, () => seat.pick(card, option));
const request = (names, options) =>
  rolled(gm, [], () => gm.api.requestRoll({ skill: "athletics", actors: names.map(gm.actor), ...options }));
const uuid = (name) => gm.actor(name).uuid;

/** An NPC who, unlike the Guard, hides nothing. */
async function inspector() {
  const skills = Object.entries({ awareness: 3, athletics: 1 }).map(([key, level]) => ({
    type: "skill",
    name: key,
    system: { key, level },
  }));
  const pistol = { type: "gear", name: "Pistol", system: { weapon: "ranged", damage: "+2" } };
  const npc = await gm.actor(NORA).constructor.create({ type: "npc", name: "Inspector", items: [...skills, pistol] });
  await table.idle();
  return npc.uuid;
}
const words = (seat, card) => seat.own(card).export();
const bonuses = (card) => plain(card.system.start.modifiers).map(({ value }) => value);

async function retry(seat, card, faces) {
  await gm.pick(card, "trouble");
  await gm.pick(card, "release");
  return rollFor(seat, card, "roll", faces);
}

describe("help is fixed once it is used", () => {
  test("a helper cannot spend Will after the main roll, until that roll is taken back", async () => {
    const asked = await request([TOM]);
    const help = await rollFor(two, asked, uuid(MINA), [3, 3]);
    const main = await rollFor(one, asked, "line0", [3, 3]);
    expect([two.options(help), gm.options(help)]).toEqual([[], []]);
    expect(words(two, help)).toContain("can no longer change");
    expect(await two.command(help, { ask: "will", option: "success" })).toBe("check.helpUsed");
    expect(gm.value(MINA, "will")).toBe(10);
    await gm.undo(main, "roll");
    await two.pick(help, "success");
    expect(bonuses(await rollFor(one, asked, "line0", [3, 3]))).toEqual([2, 2]);
  });

  test("nobody can undo the Will that bought it", async () => {
    const asked = await request([TOM]);
    const help = await rollFor(two, asked, uuid(MINA), [3, 3]);
    await two.pick(help, "success");
    await rollFor(one, asked, "line0", [3, 3]);
    for (const seat of [two, gm]) expect(await refusal(seat.undo(help))).toBe("check.helpUsed");
    expect(gm.value(MINA, "will")).toBe(9);
  });

  test("a helper's retry is fixed too", async () => {
    const asked = await request([TOM]);
    const again = await retry(two, await rollFor(two, asked, uuid(MINA), [2, 3]), [3, 3]);
    await rollFor(one, asked, "line0", [3, 3]);
    expect(two.options(again)).toEqual([]);
  });
});

test("someone with no Endurance left does not help, roll or spend Will", async () => {
  const asked = await request([TOM]);
  const earlier = await check(two, MINA, "athletics", [3, 3]);
  await gm.set(MINA, { "system.resources.endurance.value": 0 });
  expect(two.options(asked)).toEqual([uuid(IDRIS)]);
  expect(two.options(earlier)).toEqual([]);
  expect(await refusal(two.pick(asked, uuid(MINA), { ask: "help0" }))).toBe("helpless.out");
  expect(await refusal(check(two, MINA, "lore", []))).toBe("helpless.out");
});

describe("a companion passes", () => {
  test("the check that the player names, and never an old failure by itself", async () => {
    const old = await check(two, IDRIS, "lore", [1, 2]);
    const card = await check(one, NORA, "athletics", [5, 5]);
    await one.pick(card, "companion");
    const offered = plain(one.api.choices(card.id)).filter(({ label }) => label.includes(IDRIS));
    expect(offered.map(({ label }) => label)).toEqual([`${IDRIS}: Lore, failed with 7`, `${IDRIS}: a later check`]);
    await one.pick(card, uuid(IDRIS));
    expect(gm.options(old)).toContain("hurt");
    await one.undo(card);
    await one.pick(card, offered[0].option);
    expect(gm.options(old)).not.toContain("hurt");
    expect(words(one, card)).toContain(`${IDRIS} passes: Lore, failed with 7`);
  });

  test("no check that was rolled in private", async () => {
    await check(two, IDRIS, "lore", [1, 2], { rollMode: "gmroll" });
    const card = await check(one, NORA, "athletics", [5, 5]);
    await one.pick(card, "companion");
    expect(JSON.stringify(one.api.choices(card.id))).not.toContain("Lore");
  });
});

describe("one intent travels whole", () => {
  test("through help and then a retry: the talent, the bonus, the Crowbar and its target", async () => {
    const [item, talent] = [one.item(TOM, "Crowbar").id, gm.actor(TOM).items.find(({ type }) => type === "talent")];
    await talent.update({ "system.skills": ["melee"] });
    await gm.actor(TOM).createEmbeddedDocuments("Item", [gm.item(NORA, "Knife").toObject()]);
    await gm.actor(TOM).items.get(item).update({ "system.equipped": false });
    const chosen = { item, talents: [talent.id], bonus: -3, reason: "Dark", opponent: uuid("Guard"), attack: true };
    const asked = await check(one, TOM, "melee", [], { ...chosen, askForHelp: true });
    await rollFor(two, asked, uuid(IDRIS), [5, 5]);
    const first = await rollFor(one, asked, "line0", [1, 2]);
    for (const card of [first, await retry(one, first, [1, 2])]) {
      expect(bonuses(card)).toEqual([2, 2, 2, -3]);
      expect(words(one, card)).toMatch(/Crowbar[^]*Dark[^]*Against Guard/);
    }
  });

  test.each([true, false])("a blind check stays blind after help that all can see (given: %s)", async (isGiven) => {
    if (!isGiven) await one.setRollMode("blindroll");
    const asked = await check(one, TOM, "athletics", [], {
      askForHelp: true,
      ...(isGiven && { rollMode: "blindroll" }),
    });
    await rollFor(two, asked, uuid(MINA), [4, 4]);
    const card = await rollFor(one, asked, "line0", [3, 3]);
    expect([card.blind, bonuses(card)]).toEqual([true, [2, 2]]);
    expect(words(one, asked)).toContain(`${TOM}: rolled in private`);
  });

  test.each([
    ["an untrained check", "lore", undefined],
    ["an opposed check", "stealth", "Inspector"],
  ])("a retry of %s keeps the GM's secret 14", async (_, skill, foe) => {
    const card = await check(one, NORA, skill, [2, 3], { opponent: foe && (await inspector()) });
    await gm.pick(card, "hidden", { text: "14" });
    const again = await retry(one, card, [2, 3]);
    for (const each of [card, again]) {
      expect(words(gm, each)).toContain("Difficulty 14,");
      expect(words(one, each)).not.toContain("Difficulty 14");
    }
  });

  test("a request that the GM made open stays open against a secret NPC", async () => {
    const asked = await request([NORA], { skill: "stealth", opponent: uuid("Guard"), hidden: false });
    expect(words(one, await rollFor(one, asked, "line0", [3, 3]))).toContain("Difficulty 10,");
  });
});

describe("the GM's difficulty", () => {
  test("is given once for a group, whoever has rolled, and can be corrected", async () => {
    const asked = await request([NORA, IDRIS, TOM], { askGM: true });
    const cards = [await rollFor(one, asked, "line0", [3, 3]), await rollFor(two, asked, "line1", [3, 3])];
    await gm.pick(asked, "hidden", { text: "9" });
    cards.push(await rollFor(one, asked, "line2", [3, 3]));
    const shown = (seat) => cards.map((card) => /Difficulty (\d+),/.exec(words(seat, card))?.[1]);
    expect(shown(gm)).toEqual(["9", "11", "9"]);
    expect(shown(one)).toEqual([undefined, undefined, undefined]);
    await gm.undo(asked, plain(asked.system.log).find(({ ask }) => ask === "difficulty").id);
    await gm.pick(asked, "open", { text: "6" });
    expect(shown(one)).toEqual(["6", "8", "6"]);
    expect(words(one, asked)).toContain("So far, 2 of the 3");
  });

  test("given on one member's check holds for the rest", async () => {
    const asked = await request([NORA, TOM], { askGM: true, opponent: await inspector() });
    const cards = [await rollFor(one, asked, "line0", [3, 3]), await rollFor(one, asked, "line1", [3, 3])];
    await gm.pick(cards[0], "open", { text: "10" });
    for (const card of cards) expect(words(one, card)).toContain("Difficulty 11,");
    expect(gm.options(asked)).not.toContain("open");
    await gm.undo(cards[0]);
    for (const card of cards) expect(words(one, card)).not.toContain("Difficulty 11,");
  });

  test("is waited for against an opponent, whose level adds to it", async () => {
    const card = await check(one, NORA, "stealth", [3, 3], { opponent: await inspector(), askGM: true });
    expect([one.options(card), gm.options(card)]).toEqual([[], ["open", "hidden"]]);
    await gm.pick(card, "open", { text: "6" });
    expect(words(one, card)).toContain("Difficulty 9,");
  });

  test("typed over an untrained card's 10 is the number typed, and a blank keeps it", async () => {
    const card = await check(one, NORA, "lore", [3, 3]);
    for (const text of ["9", ""]) {
      await gm.pick(card, "open", { text });
      expect(words(one, card)).toContain("Difficulty 9,");
    }
  });
});

describe("an attack", () => {
  const startOf = async (...args) => plain((await check(one, TOM, ...args)).system.start);

  test("is what Melee or Shoot on a target means, with that skill's weapon", async () => {
    const opponent = uuid("Guard");
    expect((await startOf("melee", [1, 2], { opponent })).weapon.key).toBe("skills.crowbar.name");
    expect((await startOf("shoot", [1, 2], { opponent })).weapon.key).toBe("skills.shotgun.name");
    expect((await startOf("melee", [1, 2], { opponent, attack: false })).damage).toBeUndefined();
    expect((await startOf("charm", [1, 2], { opponent })).damage).toBeUndefined();
    for (const attack of [undefined, false]) {
      const card = await rollFor(one, await request([TOM], { skill: "melee", opponent, attack }), "line0", [1, 2]);
      expect(card.system.start.weapon?.key).toBe(attack === false ? undefined : "skills.crowbar.name");
    }
  });

  test.each(["melee", "charm"])("with the Shotgun is not rolled with %s", async (skill) => {
    const options = { opponent: uuid("Guard"), attack: true, item: one.item(TOM, "Shotgun").id };
    expect(await refusal(check(one, TOM, skill, [], options))).toBe("check.wrongWeapon");
  });

  test("by an NPC is opposed, with or without a weapon, and is plain damage with no target", async () => {
    const npc = gm.game.actors.get((await inspector()).split(".")[1]);
    const pistol = npc.items.find(({ type }) => type === "gear").id;
    for (const [id, skill] of Object.entries({ attack: "melee", [pistol]: "shoot" })) {
      const card = await rolled(gm, [3, 3], () => gm.api.roll(npc, id, { targets: [uuid(NORA)] }));
      expect([card.system.start.skill?.id, one.options(card).at(-1)]).toEqual([skill, "untrained"]);
    }
    expect((await rolled(gm, [3], () => gm.api.roll(npc, "attack"))).system.start.kind).toBe("harm");
  });
});

test("a secret NPC's level is shown to the GM alone, whoever rolls", async () => {
  const sneak = await check(one, NORA, "stealth", [3, 3], { opponent: uuid("Guard") });
  expect(words(gm, sneak)).toContain("with Awareness 2");
  expect(words(one, sneak)).not.toContain("Awareness");
  const blow = await check(gm, "Guard", "melee", [2, 3], { opponent: uuid(NORA) });
  await one.pick(blow, "untrained");
  expect(words(gm, blow)).toMatch(/Melee \+2[^]*margin/);
  expect(words(one, blow)).toContain("Failure");
  expect(words(one, blow)).not.toMatch(/\+2|margin/);
});

test("a Shift-click on a requested skill answers the request", async () => {
  const asked = await request([NORA], { difficulty: 11 });
  const sheet = partsOf(table, one, one.actor(NORA));
  const card = await rolled(one, [3, 3], () => sheet.press("check", { id: "athletics" }));
  expect([card.system.start.link?.card, card.system.start.task.difficulty]).toEqual([asked.id, 11]);
});

test("a skill that two players each added is one skill to a check and to a request", async () => {
  const add = (name, level) =>
    gm.actor(name).createEmbeddedDocuments("Item", [{ type: "skill", name: "Deep Diving", system: { level } }]);
  const [[{ system }]] = [await add(NORA, 1), await add(IDRIS, 3)];
  await table.idle();
  expect(bonuses(await check(two, IDRIS, system.key, [3, 3]))).toEqual([3]);
  expect((await check(two, MINA, system.key, [3, 3])).system.start.untrained).toBe(true);
  const asked = await request([NORA, IDRIS], { skill: system.key });
  await rollFor(two, asked, "line1", [3, 3]);
  expect(words(two, asked)).toContain(`${IDRIS}: Success`);
});
