import { describe, expect, test } from "vitest";
import { evening, refusal } from "./play.ts";

const open = () => evening({ table: "guardian" });
const faces = (total) => ({ d10: [Math.ceil(total / 2), Math.floor(total / 2)] });
const withdrawn = (client, card) => client.own(card).system.log.some(({ undoes }) => undoes?.includes("roll"));

/** The warden misses a skeleton, so a consequence is held. */
function miss(one, options) {
  one.target("Skeleton 1");
  one.dice(faces(7));
  return one.roll("Warden", "guardian.fight", options);
}

async function intervene(two, card, total) {
  two.dice(faces(total));
  return two.pick(card, two.actor("Mage").uuid);
}

async function applyAll(gm, card) {
  for (const { ask, option } of gm.api.choices(card.id)) {
    if (option !== "full") continue;
    gm.dice({ d6: [4] });
    await gm.pick(card, option, { ask });
  }
  return [gm.value("Warden"), gm.value("Mage")];
}

describe("a held consequence", () => {
  test.each([
    [16, [14, 10]],
    [13, [14, 6]],
    [8, [10, 6]],
  ])("answered with %i leaves the warden and the mage at %j", async (total, health) => {
    const { gm, one, two } = await open();
    const card = await miss(one);
    expect(gm.options(card)).not.toContain("full");
    await intervene(two, card, total);
    expect(await applyAll(gm, card)).toEqual(health);
  });

  test("falls on the roller once the GM says that nobody helps", async () => {
    const { gm, one, two } = await open();
    const card = await miss(one);
    expect(await two.command(card, { ask: "miss/0", option: "nobody" })).toBe("refusal.gmOnly");
    await gm.pick(card, "nobody");
    expect(await applyAll(gm, card)).toEqual([10, 10]);
  });

  test("cannot be answered by the one who rolled", async () => {
    const { one } = await open();
    const card = await miss(one);
    const own = { ask: "miss/0", option: one.actor("Warden").uuid };
    expect(await refusal(one.api.decide(card.id, own))).toBe("refusal.ownRoll");
  });

  test("takes one helper, though two answer at once", async () => {
    const { table, gm, one, two } = await open();
    const card = await miss(one);
    table.setLatency(5);
    const answers = await Promise.all([intervene(two, card, 13), intervene(gm, card, 16)]);
    await table.idle();
    expect(answers.map((answer) => withdrawn(gm, answer)).sort()).toEqual([false, true]);
    expect(gm.own(card).system.log).toHaveLength(1);
  });

  test("follows the helper's card when the GM shifts its band, or takes it back", async () => {
    const { gm, one, two } = await open();
    const card = await miss(one);
    const answer = await intervene(two, card, 13);
    expect(await applyAll(gm, card)).toEqual([14, 6]);
    await gm.pick(answer, "success");
    expect(gm.value("Mage")).toBe(10);
    await gm.undo(answer, "roll");
    expect(gm.options(card)).toContain("nobody");
  });

  test("on a private card is answered just as privately", async () => {
    const { gm, one } = await open();
    const card = await miss(one, { rollMode: "gmroll" });
    const answer = await intervene(gm, card, 13);
    expect([...answer.whisper]).toEqual(expect.arrayContaining([...card.whisper, one.game.user.id]));
    expect(answer.whisper).toHaveLength(2);
  });
});

describe("a chain of cards", () => {
  async function chase({ one }) {
    one.dice(faces(10));
    const first = await one.roll("Warden", "guardian.chase", { given: "flee" });
    await one.pick(first, "again");
    one.dice(faces(10));
    const second = await one.pick(first, "roll");
    one.dice(faces(5));
    const firm = await one.pick(second, "roll");
    await one.pick(firm, "overcome");
    await one.pick(firm, "exhausted");
    return { first, second, firm };
  }

  test("is taken back whole by undoing its first link", async () => {
    const seats = await open();
    const { gm } = seats;
    const { first, second, firm } = await chase(seats);
    expect(gm.states("Warden")).toEqual(["fatigued", "fatigued", "exhausted"]);
    await gm.undo(first, second.id);
    expect(gm.states("Warden")).toEqual(["fatigued"]);
    expect([first, second, firm].map((card) => withdrawn(gm, card))).toEqual([false, true, true]);
  });

  test("is played by its owner with no GM online", async () => {
    const seats = await open();
    seats.gm.drop();
    await seats.table.idle();
    await chase(seats);
    expect(seats.one.states("Warden")).toEqual(["fatigued", "fatigued", "exhausted"]);
  });

  test("reaches a Stand firm that the table has renamed", async () => {
    const seats = await open();
    await seats.one.item("Warden", "Stand firm").update({ name: "Grit your teeth" });
    const { firm } = await chase(seats);
    expect(firm.content).toContain("Grit your teeth");
  });
});

test("a new card of every Guardián move is at most 3 KB", async () => {
  const { table, two } = await open();
  two.target("Skeleton 1");
  for (const item of two.actor("Mage").items.filter(({ type }) => type === "move")) {
    await two.item("Mage", "Spark").update({ "system.memorised": true });
    await two.actor("Mage").toggleStatusEffect("unconscious", { active: false });
    two.dice(faces(11));
    const card = await two.api.rollMove(two.actor("Mage"), item, { given: item.name === "Chase" ? "flee" : undefined });
    expect(Buffer.byteLength(JSON.stringify(card.toObject())), item.name).toBeLessThanOrEqual(3072);
    await table.idle();
  }
});

test("a card keeps the dice that it was rolled with when the setting changes", async () => {
  const { table, gm, one } = await open();
  one.dice(faces(8));
  const old = await one.roll("Warden", "guardian.negotiate");
  await gm.game.settings.set("tirada", "guardianDice", "2d6");
  await table.idle();
  one.dice({ d6: [4, 4] });
  const fresh = await one.roll("Warden", "guardian.negotiate");
  expect([one.options(old), one.options(fresh)]).toEqual([[], ["catch", "again"]]);
});

test("a spell cannot be cast while its last card is open", async () => {
  const { two } = await open();
  const item = two.item("Mage", "Spark").id;
  two.dice(faces(10));
  const card = await two.roll("Mage", "guardian.cast", { item, mode: "normal" });
  expect(await refusal(two.roll("Mage", "guardian.cast", { item }))).toBe("objection.busy");
  await two.pick(card, "keep");
  expect(await refusal(two.roll("Mage", "guardian.cast", { item }))).toBe("not refused");
});

test("a change that strands a link is undone by what it really did, whatever has happened since", async () => {
  const { table, gm, one } = await open();
  await gm.set("Warden", { "system.resources.hp.value": 5 });
  const card = await gm.api.startHarm({ formula: "9", pierce: true, targets: [gm.actor("Warden")] });
  await table.idle();
  await gm.pick(card, "full");
  one.dice(faces(18));
  await one.pick(card, "roll");
  await gm.set("Warden", { "system.resources.hp.value": 12 });
  await gm.pick(card, "none");
  expect(gm.value("Warden")).toBe(14);
  await gm.undo(card);
  expect(gm.value("Warden")).toBe(12);
});

test("a player finishes their own card after the GM who began it has left", async () => {
  const { table, gm, one } = await evening({ table: "skills" });
  one.dice({ d6: [1, 2] });
  const card = await one.api.rollCheck(one.actor("Nora Quill"), "athletics");
  await one.pick(card, "success");
  expect(one.own(card).system.cleared).toBe(0);
  gm.drop();
  await table.idle();
  await one.pick(card, "critical");
  expect(one.value("Nora Quill", "will")).toBe(3);
});
