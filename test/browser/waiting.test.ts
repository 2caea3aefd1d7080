import { beforeAll, beforeEach, describe, expect, test } from "vitest";
import { openTable } from "./table.ts";
import { button, run } from "./verbs.ts";

async function seats(...users) {
  const table = await openTable();
  const joined = [];
  for (const user of users) joined.push(await table.join(...[user].flat()));
  return [table, ...joined];
}

const panel = (seat) => seat.page.locator("#tirada-waiting section");
const entries = (seat) => panel(seat).locator("[data-action=jump]");
const dismissals = (seat) => run(seat, `game.user.getFlag("tirada", "waiting")?.dismissed`);
const lines = async (seat) => (await entries(seat).allInnerTexts()).map((text) => text.replace(/\s*\n\s*/g, " | "));
const listed = (seat) => expect.poll(() => lines(seat), { timeout: 10_000 });

async function roll(table, seat, name, move, dice, options = {}) {
  await seat.dice(dice);
  const id = await run(seat, `api.rollMove(game.actors.getName("${name}"), "${move}", ${JSON.stringify(options)})`);
  await table.idle();
  return id;
}

const examine = (table, seat, name = "Fighter") => roll(table, seat, name, "dungeon.examine", { d6: [4, 4] });

async function addGuardians(table, gm) {
  for (const [name, player] of Object.entries({ Ana: "Player 1", Brais: "Player 2" })) {
    const ownership = `{ [game.users.getName("${player}").id]: 3 }`;
    await run(
      gm,
      `Actor.create({ name: "${name}", type: "character", system: { ruleset: "guardian" }, ownership: ${ownership} })`,
    );
  }
  await table.idle();
}

async function chatter(table, seat, count) {
  await run(
    seat,
    `ChatMessage.createDocuments(Array.from({ length: ${count} }, () => ({ content: "Hm" }))).then(() => {})`,
  );
  await table.idle();
}

async function copyCard(table, gm, id, count) {
  const copy = `(_, at) => ({ ...game.messages.get("${id}").toObject(), _id: undefined, timestamp: 1000 + at })`;
  await run(gm, `ChatMessage.createDocuments(Array.from({ length: ${count} }, ${copy})).then(() => {})`);
  await table.idle();
}

describe("with a GM and a player", () => {
  let table, gm, one;
  beforeAll(async () => {
    [table, gm, one] = await seats("GM", "Player 1");
  });
  beforeEach(async () => {
    await run(gm, `ChatMessage.deleteDocuments(game.messages.map(({ id }) => id)).then(() => {})`);
    await table.idle();
  });

  test("a pick waits for its owner alone, leads to its card, and goes once it is made", async () => {
    expect(await panel(one).isVisible()).toBe(false);
    await examine(table, one);
    await listed(one).toEqual([expect.stringMatching(/^Fighter: .+ \| Pick 1$/)]);
    expect(await panel(gm).isVisible()).toBe(false);

    await chatter(table, gm, 15);
    await one.page.keyboard.press("Escape");
    await entries(one).click();
    const ask = one.page.locator("#chat .sought [data-ask]:focus");
    const { y } = await ask.boundingBox();
    expect(y).toBeGreaterThan(0);
    await one.page.keyboard.press("Tab");
    await one.page.keyboard.press("Enter");
    await listed(one).toEqual([]);
    expect(await panel(one).isVisible()).toBe(false);

    await gm.press(button(gm.card(0), /^Undo/));
    await listed(one).toHaveLength(1);
  });

  test("a dismissed entry stays away after a reload, and can be brought back", async () => {
    const first = await examine(table, one);
    await examine(table, one);
    await listed(one).toHaveLength(2);
    await one.press(button(panel(one), /^Dismiss:/).first());
    expect(await one.page.locator(":focus").innerText()).toMatch(/Waiting for you\s+1/);
    await one.press(button(panel(one), /^Dismiss:/));
    await one.press(button(panel(one), /^Waiting for you/));
    await one.reload();
    await one.press(panel(one).getByRole("button", { name: "Waiting for you 0", expanded: false }));
    await listed(one).toEqual([]);
    await one.press(button(panel(one), "Dismissed (2)"));
    await one.press(button(panel(one), /^Bring back/).first());
    expect(await dismissals(one)).toEqual([expect.stringContaining(first)]);
  });

  test("a card too old for the log opens in one window with its title, and answering it reads no other card", async () => {
    await copyCard(table, gm, await examine(table, gm), 11);
    await chatter(table, gm, 25);
    await one.reload();
    await listed(one).toHaveLength(10);
    expect(await panel(one).locator(".count").innerText()).toBe("12");
    await one.press(button(panel(one), "Show older (2)"));
    await one.press(entries(one).last());
    await one.press(entries(one).last());
    const popout = one.page.locator(".chat-popout");
    expect(await popout.locator(".window-title").allInnerTexts()).toEqual(["Fighter: Examine"]);
    expect(await popout.locator(".sought [data-ask]:focus").count()).toBe(1);
    await one.screenshot("waiting-popout");

    // The panel asks each card that it reads whether it is blind.
    await run(
      one,
      `void (globalThis.read = new Set(), game.messages.forEach((message) => {
    if (message.type !== "card") return;
    Object.defineProperty(message, "blind", { configurable: true, get: () => (read.add(message.id), false), set() {} });
  }))`,
    );
    const id = await popout.locator("[data-message-id]").getAttribute("data-message-id");
    await one.press(popout.locator("[data-ask] button").first());
    await listed(one).toHaveLength(11);
    expect(await popout.locator(".picked").count()).toBe(1);
    expect(await run(one, `[...read].filter((each) => each !== "${id}")`)).toEqual([]);
    await run(gm, `game.actors.getName("Ranger").update({ "ownership.default": 2 })`);
    await expect.poll(() => run(one, "read.size"), { timeout: 10_000 }).toBeGreaterThanOrEqual(11);

    await one.press(entries(one).last());
    await expect.poll(() => popout.locator(".picked").count()).toBe(0);
    expect(await popout.count()).toBe(1);
  });
});

test("a hidden card waits only for those who may read it, and a name stays text", { tags: "release" }, async () => {
  const [table, gm, one, two] = await seats("GM", "Player 1", "Player 2");
  await run(gm, `game.actors.getName("Fighter").update({ name: "<b>Bo</b>", "ownership.default": 3 })`);
  await run(gm, `game.actors.getName("<b>Bo</b>").getActiveTokens()[0].document.update({ name: "<b>Bo</b>" })`);
  await table.idle();
  await one.setRollMode("blindroll");
  await examine(table, one, "<b>Bo</b>");
  await listed(gm).toContainEqual(expect.stringMatching(/^<b>Bo<\/b>: .+ \| Pick 1$/));
  for (const seat of [one, two]) expect(await panel(seat).innerHTML()).not.toMatch(/Bo|Pick|count">[1-9]/);
  await gm.cardMenu(gm.card(), "Reveal to everyone");
  await listed(two).toHaveLength(1);
  await listed(gm).toEqual([]);
  await gm.cardMenu(gm.card(), "Make private");
  await listed(two).toEqual([]);
  await listed(one).toHaveLength(1);

  await roll(table, one, "<b>Bo</b>", "dungeon.recall", { d6: [1, 1] });
  await listed(gm).toContainEqual(expect.stringContaining("Nothing happens until the GM reveals"));
});

test(
  "a held consequence waits for an ally and the GM, each in their language, until someone steps in",
  { tags: "release" },
  async () => {
    const [table, gm, one, two] = await seats(["GM", { theme: "light" }], "Player 1", ["Player 2", { lang: "gl" }]);
    await addGuardians(table, gm);
    await examine(table, two, "Ranger");
    await listed(two).toHaveLength(1);
    const fight = await roll(table, one, "Ana", "guardian.fight", { d10: [4, 5] }, { attribute: "str" });
    await listed(gm).toEqual(["Ana: Fight | A consequence hangs over Ana. Who steps in?"]);
    const asked = await run(two, `game.i18n.format("TIRADA.hold.open", { name: "Ana" })`);
    await listed(two).toEqual([expect.stringContaining(asked), expect.stringMatching(/^Ranger: .+ \| Escolle 1$/)]);
    expect(await lines(one)).toEqual([]);
    for (const [name, seat] of Object.entries({ light: gm, dark: two })) {
      await seat.press(entries(seat).first());
      await seat.screenshot(`waiting-${name}`);
      expect(await seat.violations("#tirada-waiting")).toEqual([]);
    }
    await two.dice({ d10: [9, 9] });
    await two.press(two.page.locator(`[data-message-id="${fight}"] [data-ask] button`).first());
    await two.press((await two.window()).locator("[type=submit]"));
    await listed(two).toHaveLength(1);
    await listed(gm).toEqual([]);
  },
);
