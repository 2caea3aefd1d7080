import { beforeAll, beforeEach, describe, expect, test } from "vitest";
import { FOUNDRY } from "../run-options.ts";
import { closeWindows } from "./close-windows.ts";
import { detach } from "./detach.ts";
import { openTable } from "./table.ts";
import { button, run } from "./verbs.ts";

const lastStart = (seat) => run(seat, "game.messages.contents.at(-1).system.start");

async function writeJournal(gm, ...lines) {
  const pages = [{ name: "The wall", text: { content: lines.map((line) => `<p>${line}</p>`).join("") } }];
  await run(gm, `JournalEntry.create(${JSON.stringify({ name: "Notes", ownership: { default: 2 }, pages })})`);
}

const readJournal = async (seat) => seat.open(await seat.sidebar("Journal"), "Notes");

describe("at a table with skills", () => {
  let table, gm;
  beforeAll(async () => {
    table = await openTable({ table: "skills" });
    gm = await table.join("GM");
  });
  beforeEach(async () => {
    await closeWindows(gm);
    await gm.select();
    await run(gm, `Promise.all([...game.messages, ...game.journal].map((each) => each.delete())).then(() => {})`);
    await table.idle();
  });

  test("a journal's links roll checks and post requests, and keep a hidden difficulty off the player's page", async () => {
    const player = await table.join("Player 1", { theme: "light" });
    await writeJournal(
      gm,
      "The wall takes [[/check athletics 9]], or [[/check Stealth difficulty=7 combat]]{slip &lt;b&gt;past&lt;/b&gt;}.",
      "The lock: [[/check technology 731 hidden]]. The guard: [[/check charm 6 counter=awareness]].",
      "[[/check flying 8]] [[/check lore 8.5]] [[/check lore loud]] [[/check lore 8 9]] [[/check]]",
      "[[/check lore 731.5 hidden]]",
    );
    const [mine, theirs] = [await readJournal(gm), await readJournal(player)];
    expect(await theirs.locator(".tirada-link").allTextContents()).toEqual([
      "Athletics (difficulty 9)",
      "slip <b>past</b>",
      "Technology (hidden difficulty)",
      "Charm (difficulty 6, against Awareness)",
      "Broken roll link. There is no skill “flying”.",
      "Broken roll link. The difficulty must be a whole number from 0 to 999, not “8.5”.",
      "Broken roll link. “loud” is not one of its options: difficulty=…, counter=…, hidden, combat",
      "Broken roll link. It gives “difficulty” twice.",
      "Broken roll link. It names no skill or move.",
      "Broken roll link. The GM can see why.",
    ]);
    expect(await mine.innerText()).toMatch(/hidden difficulty 731[^]*not “731.5”/);
    expect([...(await gm.violations(".journal-sheet")), ...(await player.violations(".journal-sheet"))]).toEqual([]);
    await gm.screenshot("roll-links-dark", mine);
    await player.screenshot("roll-links-light", theirs);

    await player.press(button(theirs, "Technology"), "Space");
    const dialog = await player.window();
    expect(await player.page.content()).not.toMatch(/\b731\b/);
    await player.press(dialog.locator("[type=submit]"));
    expect(await lastStart(gm)).toMatchObject({
      actor: { name: "Nora Quill" },
      task: { difficulty: 731, hidden: true },
    });
    expect(await player.page.content()).not.toMatch(/\b731\b/);

    await player.press(button(theirs, "slip"), "Shift+Enter");
    expect(await lastStart(gm)).toMatchObject({ skill: { id: "stealth" }, task: { difficulty: 7, combat: true } });

    await player.press(button(theirs, "Charm"), "Shift+Enter");
    expect(await player.notices()).toEqual(["This check is opposed. Target the opponent first."]);
    await player.target("Guard");
    await player.press(button(theirs, "Charm"), "Shift+Enter");
    expect(await lastStart(gm)).toMatchObject({
      opponent: { name: "Guard" },
      task: { difficulty: 6, counter: "awareness" },
    });

    await gm.press(button(mine, /^Athletics/));
    expect(await gm.notices()).toEqual(["Select the one token that makes this roll."]);
    await gm.press(button(mine, "Ask for this roll: Athletics"));
    expect((await lastStart(gm)).who).toHaveLength(4);
    await gm.select("Nora Quill");
    await gm.press(button(mine, "Ask for this roll: Technology"));
    expect(await lastStart(gm)).toMatchObject({
      kind: "request",
      who: [{ name: "Nora Quill" }],
      task: { difficulty: 731 },
    });
    expect(await player.card().innerText()).toContain("Technology");
    expect(await player.page.content()).not.toMatch(/\b731\b/);
    await player.page.close();
  });

  test("a link names one of the table's own skills, and the GM's button asks for a roll", async () => {
    await run(gm, `Item.create({ name: "Deep Diving", type: "skill" })`);
    await gm.say('[[/check "deep diving" 10]]');
    await gm.press(button(gm.card(), "Ask for this roll"));
    expect(await gm.card().innerText()).toContain("Roll wanted: Deep Diving");

    await gm.say('[[/check "High Society" 9 Hidden]]');
    await gm.press(button(gm.card(), "Ask for this roll"));
    expect(await lastStart(gm)).toMatchObject({ what: "skill:highSociety", task: { difficulty: 9, hidden: true } });

    await gm.press(button(await gm.sidebar("Actors"), "Ask for a roll"));
    const dialog = gm.page.locator(".tirada-roll-dialog");
    await dialog.locator("[name=what]").selectOption({ label: "Lore" });
    expect(await gm.violations(".tirada-roll-dialog")).toEqual([]);
    await gm.screenshot("ask-for-a-roll");
    await gm.press(dialog.locator("[type=submit]"));
    expect(await gm.card().innerText()).toContain("Roll wanted: Lore");
  });

  test.runIf(FOUNDRY === 14)(
    "in a journal that v14 has detached, a link rolls once, and the chart prints from that window",
    async () => {
      await writeJournal(gm, "[[/check athletics 9]]", "@TiradaChart");
      await gm.select("Nora Quill");
      const journal = await detach(gm, await readJournal(gm));
      await gm.press(button(journal, /^Athletics/), "Shift+Enter");
      await gm.press(button(journal, "The wall"));
      await gm.press(button(journal, /^Athletics/), "Shift+Enter");
      expect(await run(gm, "game.messages.map(({ system }) => system.start.task.difficulty)")).toEqual([9, 9]);

      const there = journal.page();
      await there.evaluate("window.print = () => { window.printing = true; }; undefined");
      await button(journal, "Print the chart").press("Enter");
      await expect.poll(() => there.evaluate("window.printing")).toBe(true);
      await there.emulateMedia({ media: "print" });
      expect(await there.locator("body").innerText()).toBe(await there.locator(".tirada-printed").innerText());
    },
  );
});

test("a link in chat makes a move, in the reader's language", { tags: "release" }, async () => {
  const table = await openTable({ table: "dungeon" });
  const gm = await table.join("GM", { theme: "light" });
  const player = await table.join("Player 2", { lang: "es" });
  await gm.say("[[/move dungeon.melee attribute=str]] [[/move dungeon.melee attribute=cha]] [[/move dungeon.fly]]");
  const name = (seat) => run(seat, `game.i18n.localize("TIRADA.dungeon.melee.name")`);
  const links = await gm.card(0).locator(".tirada-link").allTextContents();
  expect(links).toEqual([
    expect.stringContaining(await name(gm)),
    expect.stringContaining("is not rolled with “cha”"),
    expect.stringContaining("There is no move “dungeon.fly”"),
  ]);
  expect(await name(player)).not.toBe(await name(gm));
  await player.target("Goblin 1");
  await button(player.card(0), await name(player)).click();
  await player.press((await player.window()).locator("[type=submit]"));
  expect(await lastStart(gm)).toMatchObject({ move: { id: "dungeon.melee" } });
  await gm.press(button(gm.card(0), "Ask for this roll"));
  expect(await lastStart(gm)).toMatchObject({ kind: "request", what: "dungeon.melee", attribute: "str" });
  expect([...(await gm.violations("#chat")), ...(await player.violations("#chat"))]).toEqual([]);
  await gm.screenshot("roll-links-chat", gm.card(0));
});
