import { readFile } from "node:fs/promises";
import { beforeAll, beforeEach, describe, expect, test } from "vitest";
import { diceSoNice } from "../dice-so-nice.ts";
import { FOUNDRY } from "../run-options.ts";
import { detach } from "./detach.ts";
import { openTable } from "./table.ts";
import { button, run, valueOf } from "./verbs.ts";

let table, gm, player;

/** Seats a GM and a player for the tests around it. Each test starts with an empty log. */
function seat(options) {
  beforeAll(async () => {
    if (table) await table.close();
    table = await openTable(options);
    [gm, player] = await Promise.all([table.join("GM"), table.join("Player 1", { theme: "light" })]);
  });
  beforeEach(async () => {
    await run(gm, `ChatMessage.deleteDocuments(game.messages.contents.map(({ id }) => id))`);
    await table.idle();
  });
}

async function roll(who, name, move, faces, options = "{}") {
  await who.dice({ d6: faces });
  await run(who, `api.rollMove(actor("${name}"), "dungeon.${move}", ${options})`);
  await table.idle();
}

const melee = () => roll(player, "Fighter", "melee", [5, 5], `{ targets: [actor("Ogre")] }`);
const trap = () => run(gm, `api.startHarm({ formula: "2", targets: [actor("Ranger")] })`).then(() => table.idle());
const setReadiness = (value) => run(gm, `actor("Fighter").update({ "system.resources.readiness.value": ${value} })`);

async function popOut(who) {
  const app = `new foundry.applications.sidebar.apps.ChatPopout({ message: game.messages.contents.at(-1) })`;
  await run(who, `${app}.render({ force: true }).then(() => {})`);
  return who.window();
}

describe("with the chat in view", () => {
  seat();

  test("a pressed button shows it by the next frame, through a redraw, and can be pressed again after a refusal", async () => {
    await player.dice({ d6: [5, 5] });
    const id = await run(player, `api.rollMove(actor("Fighter"), "dungeon.melee", { targets: [actor("Ogre")] })`);
    await table.idle();
    const [avoid, press] = ["avoid", "press"].map((option) => player.card().locator(`[data-option=${option}]`));
    const pressed = player.card().getByRole("button", { pressed: true });
    const colourOf = (control) => control.evaluate((element) => getComputedStyle(element).backgroundColor);
    const idleColour = await colourOf(avoid);

    // The player's commands are held back until `release()`, as on a slow connection.
    await player.page.evaluate(() => {
      const [emit, held] = [game.socket.emit, []];
      game.socket.emit = (...message) => void held.push(message);
      globalThis.heldOptions = () => [...new Set(held.map(([, { option }]) => option))];
      globalThis.release = () => {
        game.socket.emit = emit;
        game.socket.emit(...held[0]);
      };
    });
    const atNextFrame = await avoid.evaluate(async (element) => {
      element.focus();
      element.click();
      await new Promise(requestAnimationFrame);
      const colour = getComputedStyle(element).backgroundColor;
      return { pressed: element.ariaPressed, colour, focused: element.matches(":focus") };
    });
    expect(atNextFrame).toEqual({ pressed: "true", colour: expect.not.stringContaining(idleColour), focused: true });

    const before = await avoid.elementHandle();
    await run(player, `ui.chat.updateMessage(game.messages.get("${id}"))`);
    expect(await before.evaluate((element) => element.isConnected)).toBe(false);
    expect(await pressed.getAttribute("data-option")).toBe("avoid");
    expect(await pressed.evaluate((element) => element.matches(":focus"))).toBe(true);
    expect(await player.violations("#chat")).toEqual([]);
    await press.press("Enter");
    expect([await press.getAttribute("aria-disabled"), await run(player, "heldOptions()")]).toEqual([
      "true",
      ["avoid"],
    ]);

    await gm.dice({ d10: [7] });
    await run(gm, `Hooks.once("preUpdateActor", () => false)`);
    await run(player, "release()");
    await expect.poll(() => player.notices()).toEqual([expect.stringContaining("Could not change Ogre")]);
    await table.idle();
    expect(await player.card().locator("[aria-pressed], [aria-disabled]").count()).toBe(0);
    expect(await colourOf(avoid)).toBe(idleColour);

    await player.press(avoid);
    expect([await valueOf(player, "Ogre"), await pressed.count()]).toEqual([10, 0]);

    // A button that asks a question first is released when the question is declined.
    await gm.press(gm.card().locator(".withdraw"));
    expect(await gm.card().locator(".withdraw").getAttribute("aria-pressed")).toBe("true");
    await gm.press(button(await gm.window(), "Keep"));
    expect(await gm.card().locator("[aria-pressed], [aria-disabled]").count()).toBe(0);
  });

  test("a module's hook sees the finished card once, and what it changes stays", async () => {
    await run(
      player,
      `globalThis.hook = Hooks.on("renderChatMessageHTML", (_message, html, context) => {
        (globalThis.seen ??= []).push([html.querySelector(".total").textContent, context.alias]);
        html.querySelector(".card-title").append(" by a module");
      })`,
    );
    await melee();
    expect(await run(player, "(Hooks.off('renderChatMessageHTML', hook), seen)")).toEqual([["12", "Fighter"]]);
    expect(await player.card().locator(".card-title").innerText()).toMatch(/Melee\s+by a module/);
  });

  test("a card that has been made private does not come back when the world changes", async () => {
    await trap();
    await gm.cardMenu(gm.card(), "Make private");
    await setReadiness(1);
    await gm.press(gm.card().locator("summary", { hasText: "Answer the attack" }));
    await button(gm.card(), "take the blow").waitFor();
    await setReadiness(0);
    await button(gm.card(), "take the blow").waitFor({ state: "detached" });
    await table.idle();
    expect(await player.card().count()).toBe(0);
  });

  test("a card's own window and a popped-out log follow the world, and so does the log once they are closed", async () => {
    await trap();
    const own = await popOut(player);
    await player.press(button(player.page.locator("#chat"), "Pop out"));
    const log = await player.window();
    const offers = () => Promise.all([own, log, player.card()].map((each) => button(each, "take the blow").count()));
    await setReadiness(1);
    await expect.poll(offers).toEqual([1, 1, 1]);
    await player.press(button(log, "Close window"));
    await setReadiness(0);
    await expect.poll(offers).toEqual([0, 0, 0]);
    await gm.cardMenu(gm.card(), "Make private");
    expect(await own.locator(".message-content").innerText()).toBe("This roll is private.");
  });

  test("a finished card and its header follow a token that is hidden or renamed", async () => {
    await melee();
    await gm.dice({ d10: [1] });
    await player.press(player.card().locator("[data-option=avoid]"));
    await run(gm, `api.startHarm({ actor: actor("Ogre"), formula: "1", targets: [actor("Ranger")] })`);
    await gm.press(button(gm.card(), "Full"));
    const change = (changes) => run(gm, `(globalThis.ogre ??= actor("Ogre").token).update(${changes})`);
    const names = () => player.page.locator("#chat :is(.message-sender, .changed strong)").allInnerTexts();
    await change(`{ hidden: true }`);
    await expect.poll(names).toEqual(["Fighter", "Someone", "Someone", "Ranger"]);
    await change(`{ hidden: false, name: "Brute" }`);
    await expect.poll(names).toEqual(["Fighter", "Brute", "Brute", "Ranger"]);
    await change(`{ name: "Ogre" }`);
  });

  async function typeInDetached(what) {
    const omen = { id: "world.omen", effects: [{ type: "gmMove", list: "soft" }], text: { en: { name: "Omen" } } };
    await run(player, `api.rollMove(actor("Fighter"), ${JSON.stringify(omen)})`);
    await table.idle();
    if (what === "log") await gm.press(button(gm.page.locator("#chat"), "Pop out"));
    const there = await detach(gm, await (what === "log" ? gm.window() : popOut(gm)));
    const { keyboard } = there.page();
    const field = there.getByRole("textbox").last();
    await field.pressSequentially("The roof falls");
    await keyboard.press("Home");
    const before = await field.elementHandle();
    await run(gm, `game.messages.contents[0].update({ flavor: "Again" })`);
    await expect.poll(() => before.evaluate(({ isConnected }) => isConnected)).toBe(false);
    await keyboard.type("Now: ");
    expect(await field.inputValue()).toBe("Now: The roof falls");

    await keyboard.press("Tab");
    await keyboard.press("Space");
    await expect.poll(() => there.locator(".picked").allInnerTexts()).toEqual([expect.stringContaining("Now: The")]);
    await expect.poll(() => there.locator(".tirada-card:focus").count()).toBe(1);
    await gm.screenshot(`detached-${what}`, there);
    await gm.press(there.locator(".withdraw"));
    await gm.press(there.page().locator(".tirada-question [data-action=yes]"));
    await expect.poll(() => there.locator(".picked").count()).toBe(0);
    await there.page().close();
  }

  test.runIf(FOUNDRY === 14)(
    "in a detached card, typed text and the focus outlast a redraw, the keys work, and a question opens beside it",
    () => typeInDetached("card"),
  );

  test.runIf(FOUNDRY === 14)("a card in a detached log does the same", { tags: "release" }, () =>
    typeInDetached("log"),
  );

  test("Save log downloads each card in words", async () => {
    await melee();
    const download = gm.page.waitForEvent("download");
    await gm.press(button(gm.page, "Save log"));
    expect(await readFile(await (await download).path(), "utf8")).toMatch(/Fighter\nMelee\n[^]*Success: 12 \[5, 5]/);
  });
});

describe("on v13, with the chat hidden", () => {
  seat({ foundry: 13 });
  const afloat = () => player.page.locator("#chat-notifications .chat-message");
  const opacity = (card) => card.evaluate((html) => getComputedStyle(html).opacity);
  const floatFor = (ms) => run(player, `ui.chat.constructor.NOTIFY_DURATION = ${ms}`);
  beforeAll(() => player.press(button(player.page, "Hide chat")));
  beforeEach(() => floatFor(Infinity).then(() => {}));

  test("a floating card stays readable when the referee updates it, and then leaves, unlike a plain message", async () => {
    await run(gm, `ChatMessage.create({ content: "Before" })`);
    await table.idle();
    await run(gm, `game.messages.contents[0].update({ content: "After" })`);
    await roll(player, "Fighter", "recall", [1, 1]);
    const [plain, card] = [afloat().first(), afloat().last()];
    await expect.poll(() => card.innerText()).toContain("XP +1");
    await expect.poll(() => opacity(card)).toBe("1");
    expect(await opacity(plain)).toBe("0");
    await player.screenshot("floating-card");
    await floatFor(0);
    await expect.poll(() => afloat().count()).toBe(1);
    expect(await plain.innerText()).toContain("After");
  });

  test("a card that is updated while it is first being drawn shows once, as it now is, unlike a plain message", async () => {
    await run(
      player,
      `{ then(done) {
        const { renderHTML } = ChatMessage.prototype;
        const gate = new Promise((open) => (globalThis.drawAll = open));
        ChatMessage.prototype.renderHTML = async function (options) {
          const html = await renderHTML.call(this, options);
          return gate.then(() => html);
        };
        done();
      } }`,
    );
    await run(gm, `ChatMessage.create({ content: "Before" }).then((message) => message.update({ content: "After" }))`);
    await gm.dice({ d6: [1, 1] });
    await run(gm, `api.rollMove(actor("Fighter"), "dungeon.recall")`);
    await expect.poll(() => run(player, `game.messages.contents[1]?.system.round`)).toBe(1);
    await run(player, "drawAll()");
    await table.idle();
    const texts = await player.page.locator("#chat .message-content").allTextContents();
    expect(texts).toEqual([expect.any(String), expect.any(String), expect.stringContaining("XP +1")]);
    expect(await afloat().last().innerText()).toContain("XP +1");
  });
});

describe("with Dice So Nice", () => {
  seat({ modules: [diceSoNice] });
  const land = async (who) => (await run(who, "game.dice3d.land()"), table.idle());

  test("a new card is hidden whole, and damage after a pick is hidden from each viewer until their dice land", async () => {
    await melee();
    const own = await popOut(player);
    expect([await player.card().isVisible(), await own.locator(".tirada-card").isVisible()]).toEqual([false, false]);
    const waiting = player.page.locator("#tirada-waiting");
    await table.idle();
    expect(await waiting.innerText()).not.toContain("Melee");
    await Promise.all([land(gm), land(player)]);
    await expect.poll(() => waiting.innerText()).toContain("Melee");
    await gm.dice({ d10: [7] });
    await player.press(own.locator("[data-option=avoid]"));
    const spoilers = (place) => place.locator(".damage, .changed, .tirada-card button").count();
    await expect.poll(() => player.card().innerText()).toMatch(/Success[^]*The dice are rolling…/i);
    expect([await spoilers(gm.card()), await spoilers(own), await valueOf(gm, "Ogre")]).toEqual([0, 0, 16]);
    await gm.screenshot("dice-rolling");

    await land(gm);
    await expect.poll(() => gm.card().innerText()).toContain("HP −6");
    expect([await spoilers(player.card()), await spoilers(own)]).toEqual([0, 0]);
    await land(player);
    for (const place of [player.card(), own]) expect(await place.innerText()).toContain("HP −6");
  });
});
