import { describe, expect, test } from "vitest";
import { plain, refusal, sit } from "./play.ts";
import { openTable } from "./table.ts";

const USERS = ["GM", { name: "Assistant", role: 3 }, "Player 1", "Player 2"];

const recordedDamage = (card) => card.system.ledger.filter(({ op }) => op.type === "damage").length;

/** Lets a test hold every message to and from the server, and pass them on one leg of a round trip at a time. */
function stepThrough({ world, idle }) {
  let held;
  const holding = (deliver) => (text) => void (held ? held.push(() => deliver(text)) : deliver(text));
  const connect = world.connect.bind(world);
  world.connect = (user, peer) => {
    const connection = connect(user, { ...peer, send: holding(peer.send) });
    return { receive: holding(connection.receive), drop: connection.drop };
  };
  /** Runs `start`, then counts the round trips until each of `goals` is first true. */
  return async function count(start, goals) {
    const reached = {};
    held = [];
    const finished = start();
    await idle();
    for (let legs = 1; held.length; legs++) {
      for (const deliver of held.splice(0)) deliver();
      await idle();
      for (const [name, isMet] of Object.entries(goals)) if (isMet()) reached[name] ??= legs / 2;
    }
    held = undefined;
    await finished;
    return reached;
  };
}

/** The fighter rolls 12 in Melee against so many unlinked goblins, each with 6 HP and 1 armour. */
async function meleeAgainst(count, users = ["GM", "Player 1"]) {
  const table = await openTable({ users: USERS });
  const countRoundTrips = stepThrough(table);
  const clients = await sit(table, ...users);
  const [gm, one] = [clients[0], clients.at(-1)];
  const names = Array.from({ length: count }, (_, index) => `Raider ${index + 1}`);
  const { _id, ...goblin } = gm.token("Goblin 1").document.toObject();
  await gm.canvas.scene.createEmbeddedDocuments(
    "Token",
    names.map((name) => ({ ...goblin, name })),
  );
  await table.idle();
  one.target(names);
  one.dice({ d6: [5, 5] });
  const card = await one.roll("Fighter", "dungeon.melee");
  /** Every target takes this roll, less its armour. */
  const loadDice = (client, face) => client.dice({ d10: names.map(() => face) });
  const hp = () => names.map((name) => one.value(name));
  const isTo = (name) => (write) => write.uuid.includes(one.token(name).id);
  return { table, clients, gm, one, card, names, loadDice, hp, isTo, countRoundTrips };
}

describe("round trips", () => {
  test.each([1, 10])("damage to %i targets reaches the player in three, and so does its undo", async (count) => {
    const { gm, one, card, loadDice, hp, countRoundTrips } = await meleeAgainst(count);
    const all = (value) => () => hp().every((each) => each === value);
    const { round } = card.system;
    loadDice(gm, 3);
    const picked = await countRoundTrips(() => one.api.decide(card.id, { option: "avoid" }), {
      dice: () => card.rolls.length > 1,
      damage: all(4),
      recorded: () => card.system.round > round,
    });
    expect(picked).toEqual({ dice: 2, damage: 3, recorded: 4 });
    // The GM is the referee, so their own command makes no trip.
    expect(await countRoundTrips(() => gm.api.undo(card.id), { healed: all(6) })).toEqual({ healed: 2 });
  });

  test("ten targets that fall are all marked as defeated in one round trip more", async () => {
    const { gm, one, card, names, loadDice, hp, countRoundTrips } = await meleeAgainst(10);
    loadDice(gm, 10);
    const picked = await countRoundTrips(() => one.api.decide(card.id, { option: "avoid" }), {
      damage: () => hp().every((each) => each === 0),
      marked: () => names.every((name) => one.states(name).includes("dead")),
    });
    expect(picked).toEqual({ damage: 3, marked: 4 });
  });
});

describe("when one of the writes that are made at once fails", () => {
  test.each([1, 3, 5])("a refusal for target %i of 5 takes back the others, defeat included", async (nth) => {
    const { table, gm, one, card, names, loadDice, hp, isTo } = await meleeAgainst(5);
    loadDice(gm, 10);
    table.refuseNext(isTo(`Raider ${nth}`));
    expect(await refusal(one.pick(card, "avoid"))).toBe("refusal.write");
    await table.idle();
    table.takeErrors();
    expect([hp(), names.flatMap(one.states), one.options(card)]).toEqual([[6, 6, 6, 6, 6], [], ["avoid", "press"]]);
    expect(plain(names.flatMap((name) => one.actor(name).system.receipts))).toEqual([]);
    await one.pick(card, "avoid");
    expect(hp()).toEqual([0, 0, 0, 0, 0]);
  });

  test("a write that a module cancels at once still waits for the others, and takes them back", async () => {
    const { table, gm, one, card, loadDice, hp } = await meleeAgainst(3);
    loadDice(gm, 3);
    gm.Hooks.on("preUpdateActor", (actor) => actor !== gm.actor("Raider 1"));
    table.setLatency(5);
    expect(await refusal(one.pick(card, "avoid"))).toBe("refusal.cancelled");
    await table.idle();
    expect([hp(), card.system.log.length]).toEqual([[6, 6, 6], 0]);
  });

  test("if taking one back is refused too, the card finishes the damage, and nobody takes it twice", async () => {
    const { table, gm, one, card, loadDice, hp, isTo } = await meleeAgainst(3);
    loadDice(gm, 3);
    let writesToFirst = 0;
    table.refuseNext(isTo("Raider 2"));
    table.refuseNext((write) => isTo("Raider 1")(write) && ++writesToFirst === 2);
    expect(await refusal(one.pick(card, "avoid"))).toBe("refusal.write");
    await table.idle();
    table.takeErrors();
    await gm.resume(card);
    expect(hp()).toEqual([4, 4, 4]);
    await gm.undo(card);
    expect(hp()).toEqual([6, 6, 6]);
  });

  // The first write is the decision, the next five are the targets', and the last is the card's record.
  const drops = [2, 4, 6].flatMap((nth) => ["before", "after"].map((when) => ({ when, nth })));

  test.each(drops)("the next referee finishes five targets when the GM drops $when write $nth", async (plan) => {
    const { clients, gm, one, card, loadDice, hp } = await meleeAgainst(5, ["GM", "Assistant", "Player 1"]);
    loadDice(gm, 3);
    gm.drop(plan);
    await one.pick(card, "avoid");
    expect([hp(), recordedDamage(card)]).toEqual([[4, 4, 4, 4, 4], 5]);
    await clients[1].undo(card);
    expect(hp()).toEqual([6, 6, 6, 6, 6]);
  });

  // Writes 2 to 4 are the targets', of which one is refused. Writes 5 and 6 take the other two back.
  test.each([5, 6])(
    "the next referee finishes the damage when the GM drops at write %i, while taking it back",
    async (nth) => {
      const { table, gm, one, card, loadDice, hp, isTo } = await meleeAgainst(3, ["GM", "Assistant", "Player 1"]);
      loadDice(gm, 3);
      table.refuseNext(isTo("Raider 2"));
      gm.drop({ when: "before", nth });
      await one.pick(card, "avoid");
      table.takeErrors();
      expect([hp(), recordedDamage(card)]).toEqual([[4, 4, 4], 3]);
    },
  );
});

test("an actor and an unlinked token that inherits from it are written one after the other", async () => {
  const { table, gm, one, countRoundTrips } = await meleeAgainst(1);
  const [base, copy] = [one.token("Raider 1").document.baseActor, one.actor("Raider 1")];
  const hp = (actor) => actor.system.resources.hp.value;
  one.dice({ d6: [5, 5] });
  const card = await one.roll("Fighter", "dungeon.melee", { targets: [copy, base] });
  gm.dice({ d10: [3, 4] });
  const picked = await countRoundTrips(() => one.api.decide(card.id, { option: "avoid" }), {
    copy: () => hp(one.actor("Raider 1")) === 4,
    base: () => hp(base) === 3,
  });
  expect(picked).toEqual({ copy: 3, base: 4 });
  await gm.undo(card);
  await table.idle();
  expect([hp(one.actor("Raider 1")), hp(base)]).toEqual([6, 6]);
});
