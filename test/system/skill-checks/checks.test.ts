import { beforeEach, describe, expect, test } from "vitest";
import { evening, plain, refusal } from "../play.ts";

const [NORA, TOM, IDRIS, MINA] = ["Nora Quill", "Tom Ashdown", "Idris Vale", "Mina Okafor"];
let table, gm, one, two;

beforeEach(async () => {
  ({ table, gm, one, two } = await evening({ table: "skills" }));
});

async function check(seat, name, skill, faces, options = {}) {
  seat.dice({ d6: faces });
  const card = await seat.api.rollCheck(seat.actor(name), skill, options);
  await table.idle();
  return card;
}

async function request(names, options = {}) {
  const card = await gm.api.requestRoll({ skill: "athletics", actors: names.map(gm.actor), ...options });
  await table.idle();
  return card;
}

/** Takes an option that is answered by rolling, and gives the new card. */
async function rollFor(seat, card, option, faces) {
  seat.dice({ d6: faces });
  await seat.pick(card, option);
  return gm.game.messages.contents.at(-1);
}

const bandOf = (card, index = 0) => plain(gm.own(card).system.log).filter(({ linked }) => linked)[index]?.facts.band;
const will = (name) => gm.value(name, "will");
const endurance = (name) => gm.value(name, "endurance");

describe("Will", () => {
  test("buys a success and then a critical, and closes once an effect is picked", async () => {
    const card = await check(one, NORA, "athletics", [1, 2]);
    expect(one.options(card)).toEqual(["spend", "success", "critical"]);
    await one.pick(card, "success");
    expect(will(NORA)).toBe(8);
    expect(gm.options(card)).not.toContain("hurt");
    await one.pick(card, "critical");
    expect(will(NORA)).toBe(3);
    await one.pick(card, "fast");
    expect(await one.command(card, { ask: "will", option: "spend", text: "1" })).toBe("will.closed");
    for (let undos = 0; undos < 3; undos++) await one.undo(card);
    expect(will(NORA)).toBe(10);
  });

  test.each([
    ["11", "refusal.cost"],
    ["0", "will.badAmount"],
    ["1.5", "will.badAmount"],
    ["", "will.badAmount"],
  ])("spending %j is refused", async (text, reason) => {
    const card = await check(one, NORA, "athletics", [1, 2]);
    expect(await refusal(one.pick(card, "spend", { text }))).toBe(reason);
    expect(will(NORA)).toBe(10);
  });

  test("a double click buys one success", async () => {
    const card = await check(one, NORA, "athletics", [1, 2]);
    await Promise.allSettled([one.pick(card, "success"), gm.pick(card, "success")]);
    expect(will(NORA)).toBe(8);
  });

  test("against a hidden difficulty is spent once, with no prices", async () => {
    const card = await check(one, NORA, "athletics", [1, 2], { difficulty: 12, hidden: true });
    expect(one.options(card)).toEqual(["spend"]);
    await one.pick(card, "spend", { text: "1" });
    expect(one.options(card)).toEqual([]);
    expect(await refusal(one.undo(card))).not.toBe("not refused");
  });
});

describe("a failure", () => {
  test("is the GM's to rule on, and Endurance stops at 0", async () => {
    await gm.set(IDRIS, { "system.resources.endurance.value": 2 });
    const card = await check(two, IDRIS, "athletics", [4, 5]);
    expect(await two.command(card, { ask: "failure", option: "slow" })).toMatch(/^refusal\./);
    gm.dice({ d6: [5] });
    await gm.pick(card, "hurt");
    expect(endurance(IDRIS)).toBe(0);
    expect(plain(gm.api.choices(card.id)).some(({ ask }) => ask.includes("spent"))).toBe(true);
    await gm.undo(card);
    expect(endurance(IDRIS)).toBe(2);
  });

  test("is retried only once the GM releases it", async () => {
    const asked = await request([TOM], { difficulty: 9 });
    const card = await rollFor(one, asked, "line0", [2, 3]);
    await gm.pick(card, "trouble");
    expect(one.options(card)).toEqual([]);
    await gm.pick(card, "release");
    const again = await rollFor(one, card, "roll", [3, 4]);
    expect(plain(again.system.start.task)).toEqual({ difficulty: 9 });
    expect(bandOf(asked)).toBe("success");
  });

  test("on snake eyes gives one box, which spending Will takes back", async () => {
    const card = await check(one, NORA, "athletics", [1, 1], { difficulty: 4 });
    await Promise.allSettled([one.pick(card, "box"), gm.pick(card, "box")]);
    expect(gm.value(NORA, "experience")).toBe(1);
    await one.pick(card, "success");
    expect([gm.value(NORA, "experience"), will(NORA)]).toEqual([0, 9]);
  });
});

describe("a critical's companion", () => {
  test("has an open line of the request settled, until that is undone", async () => {
    const asked = await request([NORA, IDRIS]);
    const card = await rollFor(one, asked, "line0", [5, 5]);
    await one.pick(card, "companion");
    await one.pick(card, gm.actor(IDRIS).uuid);
    expect(two.options(asked)).not.toContain("line1");
    await one.undo(card);
    expect(two.options(asked)).toContain("line1");
  });

  test("has an unresolved failure turned into a pass", async () => {
    const asked = await request([NORA, IDRIS]);
    const failed = await rollFor(two, asked, "line1", [2, 2]);
    const card = await rollFor(one, asked, "line0", [5, 5]);
    await one.pick(card, "companion");
    await one.pick(card, gm.actor(IDRIS).uuid);
    expect(gm.options(failed)).not.toContain("hurt");
    expect(bandOf(asked)).toBe("success");
  });

  test("with nothing open keeps a pass, which one check uses up", async () => {
    const card = await check(one, NORA, "athletics", [5, 5]);
    await one.pick(card, "companion");
    await one.pick(card, gm.actor(IDRIS).uuid);
    const [{ id }] = plain(gm.actor(IDRIS).system.carried);
    const passed = await check(two, IDRIS, "athletics", [], { carried: [id] });
    expect([passed.rolls.length, gm.actor(IDRIS).system.carried.length]).toEqual([0, 0]);
  });
});

describe("help", () => {
  const help = (card, helper) => ({ ask: "help0", option: gm.actor(helper).uuid, card });

  test.each([
    [MINA, [3, 4], 2],
    [MINA, [6, 6], 4],
    [MINA, [3, 3], undefined],
    [IDRIS, [4, 5], undefined],
    [IDRIS, [5, 5], 2],
  ])("from %s with %j gives %s, to that task alone", async (helper, faces, bonus) => {
    const asked = await request([TOM]);
    await rollFor(two, asked, help(asked, helper).option, faces);
    const helpIn = (card) => plain(card.system.start.modifiers)[1]?.value;
    expect(helpIn(await check(one, TOM, "athletics", [3, 3]))).toBeUndefined();
    expect(helpIn(await rollFor(one, asked, "line0", [3, 3]))).toBe(bonus);
  });

  test("offered by two at once is taken from one", async () => {
    const asked = await request([TOM]);
    one.dice({ d6: [4, 4] });
    two.dice({ d6: [4, 4] });
    await Promise.all([one.pick(asked, gm.actor(NORA).uuid), two.pick(asked, gm.actor(MINA).uuid)]);
    await table.idle();
    const undoings = gm.game.messages.contents
      .flatMap(({ system }) => plain(system.log))
      .filter(({ undoes }) => undoes);
    expect(undoings.map(({ reason }) => reason.args.reason.key)).toEqual(["request.oneHelper"]);
    const card = await rollFor(one, asked, "line0", [3, 3]);
    expect(plain(card.system.start.modifiers).map(({ value }) => value)).toEqual([2, 2]);
  });

  test("from oneself, or after the roll, is refused", async () => {
    const asked = await request([TOM]);
    expect(await one.command(asked, { ask: "help0", option: gm.actor(TOM).uuid })).toBe("check.helpSelf");
    await rollFor(one, asked, "line0", [3, 3]);
    expect(await two.command(asked, { ask: "help0", option: gm.actor(MINA).uuid })).toBe("request.tooLate");
  });
});

test("a player picks the skill that counters, and nobody else can", async () => {
  const card = await check(one, NORA, "stealth", [3, 3], { opponent: one.actor(IDRIS) });
  expect(one.options(card)).toEqual([]);
  expect(await one.command(card, { ask: "counter", option: "untrained" })).toMatch(/^refusal\./);
  await two.pick(card, "awareness");
  expect(one.options(card)).toContain("success");
  await one.pick(card, "success");
  expect(will(NORA)).toBe(9);
});

test("an attack deals the weapon's damage on a pass, and more on a critical", async () => {
  const before = gm.value("Guard");
  const weapon = gm.actor(NORA).items.find(({ type, system }) => type === "gear" && system.damage);
  await weapon.update({ "system.damage": "1d6+1" });
  gm.dice({ d6: [3] });
  const attack = { opponent: one.actor("Guard"), attack: true, item: weapon.id, bonus: 1, hidden: false };
  const card = await check(one, NORA, "melee", [6, 6, 2], attack);
  expect(gm.value("Guard")).toBe(before - 3);
  await one.pick(card, "extraDamage");
  expect(gm.value("Guard")).toBe(before - 6);
});

test.each([8.5, "hard", -1])("a difficulty of %j is refused, and nothing is posted", async (difficulty) => {
  const before = gm.game.messages.size;
  expect(await refusal(one.api.rollCheck(one.actor(NORA), "athletics", { difficulty }))).toBe("check.badDifficulty");
  expect(await refusal(request([NORA], { difficulty }))).toBe("check.badDifficulty");
  expect(gm.game.messages.size).toBe(before);
});

test("Drive restores Will once, until the GM's rest", async () => {
  await gm.set(NORA, { "system.resources": { will: { value: 1 }, endurance: { value: 1 } } });
  one.dice({ d6: [4] });
  await one.roll(NORA, "skills.drive");
  expect(will(NORA)).toBe(5);
  expect(await refusal(one.roll(NORA, "skills.drive"))).toBe("refusal.cost");
  expect(await refusal(one.roll(NORA, "skills.rest"))).toBe("refusal.gmOnly");
  await gm.roll(NORA, "skills.rest");
  expect([will(NORA), endurance(NORA), gm.value(NORA, "drive")]).toEqual([10, 11, 1]);
});

test("a request reaches the players though the GM has left self-roll on, and works for moves", async () => {
  await gm.setRollMode("selfroll");
  const asked = await request([NORA], { skill: undefined, move: "dungeon.examine" }).catch((error) => error);
  expect(one.options(asked)).toEqual(["line0"]);
  expect(await refusal(one.api.requestRoll({ skill: "athletics" }))).toBe("refusal.gmOnly");
});
