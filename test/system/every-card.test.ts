import { describe, expect, test } from "vitest";
import { duetFor, everyone, KINDS, kinds, overhear, post, stateOf, tableFor, tabsFor } from "./card-kinds.ts";
import { plain, refusal, sit } from "./play.ts";

const ROLLED = KINDS.filter(({ kind }) => kind !== "request");
const MALFORMED = [
  {},
  { ask: 3, option: {} },
  { ask: "a", option: "b", text: 4 },
  { ask: "a", option: "b", targets: "Actor.x" },
  { ask: "a", option: "b", targets: [null] },
  { undo: ["roll"] },
  { resume: "yes" },
];

const askOf = (seat, card, option) => seat.api.choices(card.id).find((choice) => choice.option === option).ask;
const picks = (seat, card) => seat.own(card).system.log.filter(({ ask }) => ask).length;

describe("secrets", () => {
  test.each(ROLLED)("a blind $kind card tells players nothing and does nothing until it is revealed", async (kind) => {
    const { table, gm, one, two, post } = await tableFor(kind);
    const [before, heard] = [everyone(one), [one, two].map(overhear)];
    const card = await post({ rollMode: "blindroll" });
    expect([card.blind, plain(card.whisper)]).toEqual([true, [gm.game.user.id]]);
    expect(card.content).not.toMatch(/\d/);
    // Only the opening throw, which is the same whatever the result, may be seen to roll.
    expect([card.rolls.length, card.system.dice.length]).toEqual([["move", "check"].includes(kind.kind) ? 1 : 0, 0]);
    for (const player of [one, two]) {
      expect(player.options(card)).toEqual([]);
      for (const command of [{ resume: true }, { undo: "roll" }, { ask: "band", option: kind.option }]) {
        expect(await player.command(card, command)).toBe("refusal.hidden");
      }
    }
    expect([everyone(one), heard, plain(one.notices)]).toEqual([before, [[], []], []]);

    if (kind.faces) gm.dice({ d6: kind.faces });
    await gm.own(card).update({ whisper: [], blind: false });
    await table.idle();
    expect(heard.map((hooks) => hooks.filter((hook) => hook === "roll").length)).toEqual([1, 1]);
    expect({ gm, one }[kind.chooser].options(card)).toContain(kind.option);
  });

  test.each(kinds("turn", "accident"))("the GM can play a blind $kind to its end, unannounced", async (kind) => {
    const { gm, one, post } = await duetFor(kind);
    const heard = overhear(one);
    const card = await post({ rollMode: "blindroll" });
    gm.dice({ d6: kind.faces });
    await gm.resume(card);
    await gm.pick(card, kind.option);
    expect([gm.value(kind.hero, "light"), gm.actor(kind.hero).system.eido]).toEqual([1, "calmCoast"]);
    expect([card.blind, heard, one.options(card)]).toEqual([true, [], []]);
  });

  test.each(ROLLED)("a private $kind card is kept from the other player", async (kind) => {
    const seats = await tableFor(kind);
    const { gm, two } = seats;
    const heard = overhear(two);
    const card = await seats.post({ rollMode: "gmroll" });
    await seats[kind.chooser].pick(card, kind.option);
    expect(picks(gm, card)).toBe(1);
    expect([two.own(card).isContentVisible, two.options(card), heard]).toEqual([false, [], []]);
    expect(card.content).not.toMatch(/\d/);
    expect(await two.command(card, { resume: true })).toBe("refusal.hidden");
  });

  test("a roll that answers a private request is just as private", async () => {
    const { table, gm, one, two, post } = await tableFor(kinds("request")[0]);
    const card = await post();
    await card.update({ whisper: [gm.game.user.id, one.game.user.id] });
    await table.idle();
    const answer = await one.pick(card, "line0");
    expect([gm, one, two].map((seat) => seat.own(answer).isContentVisible)).toEqual([true, true, false]);
  });

  test.each(KINDS)("a $kind card from a GM who has left a private mode on reaches its player", async (kind) => {
    const { gm, one, post } = await duetFor(kind);
    // A card for the whole table has no result of its own that a blind roll could be meant to hide.
    const modes = ["harm", "request"].includes(kind.kind) ? ["blindroll"] : [];
    for (const mode of ["selfroll", "gmroll", ...modes]) {
      await gm.setRollMode(mode);
      const card = await post({}, "gm");
      expect(one.own(card).isContentVisible, mode).toBe(true);
      await gm.undo(card, "roll");
    }
  });
});

describe("who may press what", () => {
  test.each(KINDS)("a $kind card refuses forged and malformed commands, and writes nothing", async (kind) => {
    const { table, gm, one, two, post } = await tableFor(kind);
    const card = await post();
    const ask = askOf(gm, card, kind.option);
    const writes = table.writes.length;
    const posing = { ask, option: kind.option, by: gm.game.user.id, sender: gm.game.user.id, gm: true };
    expect(await two.command(card, posing)).toBe(kind.chooser === "gm" ? "refusal.gmOnly" : "refusal.notYours");
    const mine = one.api.choices(card.id);
    for (const choice of plain(gm.api.choices(card.id))) {
      if (mine.some((each) => each.ask === choice.ask && each.option === choice.option)) continue;
      expect(await one.command(card, choice), choice.label).toMatch(/refusal\.(gmOnly|notYours)/);
    }
    for (const option of ["granted", "__proto__", "constructor", ""]) {
      expect(await one.command(card, { ask, option })).toBe("refusal.illegal");
      expect(await one.command(card, { ask: option, option })).toBe("refusal.closed");
    }
    for (const command of MALFORMED) expect(await one.command(card, command)).toBe("refusal.malformed");
    expect(await one.command(card, { ask, option: kind.option, text: "x".repeat(501) })).toBe("refusal.tooLong");
    expect(await one.command(card, { undo: "roll" })).toBe("refusal.undoOwn");
    expect(await one.command({ id: "z".repeat(16) }, { resume: true })).toBe("refusal.noCard");
    for (const noise of [null, 7, "command", [], { type: "command" }, { type: "reply" }, { type: "trouble" }]) {
      one.game.socket.emit("system.tirada", noise);
    }
    await table.idle();
    expect(table.writes.length).toBe(writes);
  });

  test.each(kinds("check", "turn"))("a player picks on a $kind card that the GM rolled for them", async (kind) => {
    const { one, post } = await duetFor(kind);
    const card = await post({}, "gm");
    const before = stateOf(one, kind.subject);
    await one.pick(card, kind.option);
    expect(stateOf(one, kind.subject)).not.toEqual(before);
  });

  test.each(KINDS)("a pick on a $kind card lands once, with every tab pressing it twice", async (kind) => {
    const [table, gm, ...others] = await tabsFor(kind, "GM", "GM", "Assistant", "Player 1", "Player 1");
    const start = everyone(gm);
    const card = await post(table, kind, kind.poster === "gm" ? gm : others.at(-1));
    const command = { ask: askOf(gm, card, kind.option), option: kind.option };
    table.setLatency(5);
    const presses = [gm, ...others].flatMap((seat) => [1, 2].map(() => refusal(seat.api.decide(card.id, command))));
    const answers = await Promise.all(presses);
    await table.idle();
    expect([answers.filter((answer) => answer === "not refused").length, picks(gm, card)]).toEqual([1, 1]);
    for (const seat of others) expect(everyone(seat)).toEqual(everyone(gm));
    await gm.undo(card, "roll");
    expect(everyone(gm)).toEqual(start);
  });

  test("a request's line that is rolled twice at once keeps one roll", async () => {
    const { table, gm, one, post } = await duetFor(kinds("request")[0]);
    const card = await post();
    table.setLatency(5);
    const rolls = await Promise.all([one, gm].map((seat) => seat.api.decide(card.id, { option: "line0" })));
    await table.idle();
    const withdrawn = rolls.filter((roll) => gm.own(roll).system.log.some(({ undoes }) => undoes?.includes("roll")));
    expect([picks(gm, card), withdrawn.length]).toEqual([1, 1]);
  });

  test.each(kinds("turn", "accident"))("a double click posts one $kind", async (kind) => {
    const seats = await duetFor(kind);
    const answers = await Promise.all([seats.post(), seats.post()].map(refusal));
    expect([answers, seats.gm.game.messages.size]).toEqual([["not refused", "travel.unfinished"], 1]);
  });
});

describe("with no GM online", () => {
  test.each(kinds("check", "turn"))("a player finishes their own $kind, once, in two tabs", async (kind) => {
    const [table, first, second] = await tabsFor(kind, "Player 1", "Player 1");
    const card = await post(table, kind, second);
    const before = stateOf(first, kind.subject);
    await second.pick(card, kind.option);
    const after = stateOf(first, kind.subject);
    expect(after).not.toEqual(before);
    const [gm] = await sit(table, "GM");
    expect([stateOf(gm, kind.subject), picks(gm, card)]).toEqual([after, 1]);
  });

  test.each(kinds("harm", "accident"))("the GM's $kind card says so, and goes on when they return", async (kind) => {
    const { table, gm, one, post } = await tableFor(kind);
    if (kind.kind === "harm") await one.set(kind.hero, { "system.resources.readiness.value": 1 });
    const card = await post();
    const [option] = one.options(card);
    gm.drop();
    await table.idle();
    expect(await refusal(one.pick(card, option))).toBe("refusal.noReferee");
    await sit(table, "GM");
    await one.pick(card, option);
    expect(picks(one, card)).toBe(1);
  });

  test("a roll for a request waits, and fills its line when the GM returns", async () => {
    const { table, gm, one, post } = await tableFor(kinds("request")[0]);
    const card = await post();
    gm.drop();
    await table.idle();
    one.dice({ d6: [1, 2] });
    const answer = await one.pick(card, "line0");
    expect([await refusal(one.pick(answer, "success")), picks(one, card)]).toEqual(["holdup.noGM", 0]);
    await sit(table, "GM");
    await expect.poll(() => picks(one, card)).toBe(1);
  });

  test.each(kinds("move", "check", "turn"))("a blind $kind card is not settled by its roller", async (kind) => {
    const [table, one] = await tabsFor(kind, "Player 1");
    const before = everyone(one);
    const card = await post(table, kind, one, { rollMode: "blindroll" });
    expect(await refusal(one.resume(card))).toBe("refusal.hidden");
    expect([everyone(one), card.system.dice.length, plain(one.notices)]).toEqual([before, 0, []]);
  });
});

describe("things that are gone", () => {
  test.each(KINDS)("a $kind card whose actor is deleted refuses the pick, and can be taken back", async (kind) => {
    const { table, gm, post } = await duetFor(kind);
    const card = await post();
    const option = kind.kind === "request" ? "line0" : kind.option;
    const ask = askOf(gm, card, option);
    await gm.actor(kind.hero).delete();
    await table.idle();
    expect(gm.options(card)).not.toContain(option);
    expect(await refusal(gm.pick(card, option, { ask }))).toBe("refusal.gone");
    await gm.undo(card, "roll");
    expect(gm.options(card)).toEqual([]);
  });

  test.each(KINDS)("a $kind card is played and undone without its author or its actor's items", async (kind) => {
    const [table, gm, assistant, one] = await tabsFor(kind, "GM", "Assistant", "Player 1");
    const author = kind.poster === "gm" ? assistant : one;
    const card = await post(table, kind, author);
    const { id } = author.game.user;
    author.drop();
    await gm.game.users.get(id).delete();
    const hero = gm.actor(kind.hero);
    // The other skills stay, as the most Will that a character can have follows from one.
    const items = hero.items.filter(({ type, system }) => type !== "skill" || system.key === "athletics");
    await hero.deleteEmbeddedDocuments("Item", plain(items.map(({ id }) => id)));
    const before = everyone(gm);
    if (kind.dice) gm.dice(kind.dice);
    await gm.pick(card, kind.option);
    expect(picks(gm, card)).toBe(1);
    if (kind.subject) expect(everyone(gm)).not.toEqual(before);
    await gm.undo(card);
    expect(everyone(gm)).toEqual(before);
  });

  test("a roll still plays once the request that it answered is deleted", async () => {
    const { gm, one, post } = await duetFor(kinds("request")[0]);
    const card = await post();
    one.dice({ d6: [1, 2] });
    const answer = await one.pick(card, "line0");
    await card.delete();
    await one.pick(answer, "success");
    expect(gm.value("Nora Quill", "will")).toBe(8);
  });
});
