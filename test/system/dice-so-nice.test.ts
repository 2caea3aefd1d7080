import { expect, test } from "vitest";
import { diceSoNice } from "../dice-so-nice.ts";
import { KINDS, kinds, post, stateOf } from "./card-kinds.ts";
import { evening, seated } from "./play.ts";
import { openTable } from "./table.ts";

/** A table with the module, where the kind's card has been posted and its first dice have landed. */
async function posted(kind) {
  const seats = await evening({ table: kind.table, modules: [diceSoNice] });
  const land = async (...who) => {
    for (const seat of who.length ? who : [seats.gm, seats.one, seats.two]) seat.game.dice3d.land();
    await seats.table.idle();
  };
  const card = await post(seats.table, kind, seats[kind.poster]);
  await land();
  return { ...seats, card, land };
}

/** Makes the kind's pick, and waits until the referee is watching its dice. */
async function pickWithDice({ table, gm, one, card }, kind) {
  gm.dice(kind.dice);
  const picked = one.pick(card, kind.option);
  await expect.poll(() => gm.game.dice3d.inTheAir()).toBe(1);
  await table.idle();
  return { picked };
}

const [MOVE] = kinds("move");

test.each(KINDS.filter(({ subject }) => subject))(
  "what a pick on a $kind card does waits only for dice that it rolls, and its undo waits for none",
  async (kind) => {
    const seats = await posted(kind);
    const { gm, card } = seats;
    const before = stateOf(gm, kind.subject);
    const waits = [];
    const wait = gm.game.dice3d.waitFor3DAnimationByMessageID;
    gm.game.dice3d.waitFor3DAnimationByMessageID = (id) => (waits.push(gm.game.dice3d.inTheAir()), wait(id));
    const thrown = card.rolls.length;
    if (kind.dice) gm.dice(kind.dice);
    let done = false;
    const picked = seats[kind.chooser].pick(card, kind.option).then(() => (done = true));
    await expect.poll(() => done || waits.length > 0).toBe(true);
    await seats.table.idle();
    if (card.rolls.length > thrown) expect(stateOf(gm, kind.subject)).toEqual(before);
    await seats.land();
    await picked;
    expect(stateOf(gm, kind.subject)).not.toEqual(before);
    await gm.undo(card);
    expect(stateOf(gm, kind.subject)).toEqual(before);
    expect(waits).not.toContain(0);
  },
);

test("a miss gives its XP once the dice land", async () => {
  const { table, gm, one } = await evening({ modules: [diceSoNice] });
  one.dice({ d6: [1, 1] });
  await one.roll("Fighter", "dungeon.recall");
  expect(one.value("Fighter", "xp")).toBe(0);
  gm.game.dice3d.land();
  await table.idle();
  expect(one.value("Fighter", "xp")).toBe(1);
});

test("an animation that never ends does not hang the card", async () => {
  const table = await openTable({ modules: [diceSoNice] });
  const gm = seated(table, await table.join("GM"));
  gm.dice({ d6: [1, 1] });
  await gm.roll("Fighter", "dungeon.recall");
  await table.elapse(10_000);
  expect([gm.value("Fighter", "xp"), gm.game.dice3d.inTheAir()]).toEqual([1, 1]);
});

test("a referee whose tab is hidden does not keep the table waiting, and each player still waits for their own dice", async () => {
  const { gm, one, two, card, land } = await posted(MOVE);
  Object.getPrototypeOf(gm).document = { hidden: true, addEventListener() {} };
  gm.dice(MOVE.dice);
  await one.pick(card, MOVE.option);
  expect(gm.value("Ogre")).toBe(10);
  await land(two);
  expect(two.own(card).export()).toContain("Ogre: HP −6");
  expect(one.own(card).export()).not.toContain("HP");
  await land(one);
  expect(one.own(card).export()).toContain("Ogre: HP −6");
});

test("dice that were seen to land are shown at once when an undone pick is made again", async () => {
  const seats = await posted(MOVE);
  const { gm, one, card, land } = seats;
  const { picked } = await pickWithDice(seats, MOVE);
  await land();
  await picked;
  await gm.undo(card);
  await one.pick(card, MOVE.option);
  expect(one.own(card).export()).toContain("Ogre: HP −6");
});

test("a request's line waits for the dice of the roll that answers it, for the referee and then for each viewer", async () => {
  const { gm, one, card, land } = await posted(kinds("request")[0]);
  const picks = () => one.own(card).system.log.length;
  await one.pick(card, "line0");
  expect(picks()).toBe(0);
  await land(gm);
  expect(picks()).toBe(1);
  expect(one.own(card).export()).toContain("The dice are rolling…");
  expect(one.own(card).export()).not.toContain(">");
  await land(one);
  expect(one.own(card).export()).toContain(">");
});
