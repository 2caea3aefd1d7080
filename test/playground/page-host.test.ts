import { cp, mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { lookForBrowser } from "../../tools/find-browser.ts";
import { openTable, type Seat, type Table } from "../browser/table.ts";

function packed(collection: string, id: string, data: object, parent = "") {
  const _id = id.padEnd(16, "x");
  return { _id, _key: `!${collection}!${parent}${_id}`, ...data };
}

const pages = ["Start", "Harm"].map((name, sort) =>
  packed(
    "journal.pages",
    name,
    { name, sort, type: "text", text: { content: `<p>${name}: @Say[FIXTURE.hp]</p>` } },
    "guidexxxxxxxxxxx.",
  ),
);
const packs = {
  gear: ["Işık", "Rope", "Poción"].map((name, index) => packed("items", `gear${index}`, { name, type: "gear" })),
  heroes: [packed("actors", "scout", { name: "Scout", type: "hero" })],
  guide: [packed("journal", "guide", { name: "Rules", pages })],
};

describe.skipIf(!lookForBrowser())("the playground's page", () => {
  let folder: string, table: Table, gm: Seat, player: Seat;
  let heroes = 0;

  beforeAll(async () => {
    folder = await mkdtemp(path.join(tmpdir(), "tirada-page-"));
    const systemDir = path.join(folder, "system");
    await cp(path.join(import.meta.dirname, "page-fixture"), systemDir, { recursive: true });
    for (const [pack, documents] of Object.entries(packs)) {
      const sources = path.join(folder, pack);
      await mkdir(sources);
      for (const source of documents) await writeFile(path.join(sources, `${source._id}.json`), JSON.stringify(source));
      await compilePack(sources, path.join(systemDir, "packs", pack));
    }
    table = await openTable({ systemDir, table: {} });
    gm = await table.join("GM");
    player = await table.join("Player 1", { theme: "light" });
  });

  afterAll(async () => {
    await table?.close();
    await rm(folder, { recursive: true, force: true });
  });

  async function hero(level = 3, more = {}) {
    const name = `Hero ${++heroes}`;
    const data = { name, type: "hero", ownership: { default: level }, prototypeToken: { actorLink: true }, ...more };
    await gm.page.evaluate(`Actor.create(${JSON.stringify(data)}).then(() => {})`);
    await table.idle();
    return name;
  }

  test("a visitor with an unknown name is offered the seats", async () => {
    const page = await table.visit({ user: "<b>Nobody</b>" });
    expect(await page.getByRole("alert").innerText()).toContain("<b>Nobody</b>");
    await page.getByRole("link", { name: "Player 2" }).click();
    await expect.poll(() => page.title()).toContain("Player 2");
    await page.close();
  });

  test("the GM creates an actor, gives it to a player and deletes it, which closes its sheet", async () => {
    const actors = await gm.sidebar("Actors");
    await actors.getByRole("button", { name: "Create actor" }).click();
    await (await gm.window()).getByLabel("Name").fill("<i>Newcomer</i>");
    await gm.page.keyboard.press("Enter");
    await gm.press(actors.getByRole("button", { name: "Options for <i>Newcomer</i>" }));
    await gm.press(gm.page.getByRole("menuitemcheckbox", { name: "Owned by Player 1" }));
    const sheet = await player.openSheet("<i>Newcomer</i>");
    expect(await sheet.locator(".window-title").innerText()).toBe("Hero: <i>Newcomer</i>");
    await gm.press(actors.getByRole("button", { name: "Options for <i>Newcomer</i>" }));
    await gm.press(gm.page.getByRole("menuitem", { name: "Delete" }));
    await gm.press(gm.page.getByRole("button", { name: "Yes" }));
    expect(await sheet.count()).toBe(0);
  });

  test("another user's edit redraws a sheet, which keeps the focus but loses typed text", async () => {
    const name = await hero();
    const [mine, theirs] = [await player.openSheet(name), await gm.openSheet(name)];
    await theirs.getByLabel("Hit points").fill("4");
    await mine.getByRole("textbox", { name: "Name" }).focus();
    await mine.getByRole("textbox", { name: "Name" }).evaluate((input: HTMLInputElement) => (input.value = "Half"));
    await gm.press(theirs.getByLabel("Hit points"), "Tab");
    expect(await mine.getByLabel("Hit points").inputValue()).toBe("4");
    expect(await mine.locator(":focus").inputValue()).toBe(name);
    expect(await player.page.evaluate(`game.actors.getName("${name}").system.hp.value`)).toBe(4);
  });

  test("a redraw in the middle of typing saves the half-typed text, because Chromium fires change on removal", async () => {
    const name = await hero();
    const sheet = await player.openSheet(name);
    await sheet.getByRole("textbox", { name: "Name" }).pressSequentially("x");
    await gm.page.evaluate(`game.actors.getName("${name}").update({ "system.hp.max": 12 }).then(() => {})`);
    await table.idle();
    expect(await sheet.locator(":focus").inputValue()).toBe(`x${name}`);
  });

  test("an observer cannot edit a sheet or read its secrets", async () => {
    const name = await hero(2, { system: { notes: '<p>Tall</p><section class="secret">A spy</section>' } });
    const sheet = await player.openSheet(name);
    expect(await sheet.getByLabel("Hit points").isDisabled()).toBe(true);
    expect(await sheet.locator("prose-mirror").textContent()).toBe("Tall");
  });

  test("notes are saved from the editor, and their tab stays open", async () => {
    const name = await hero();
    const sheet = await player.openSheet(name);
    await sheet.getByRole("button", { name: "Notes" }).click();
    await sheet.getByRole("button", { name: "Edit text" }).click();
    await player.page.keyboard.type("Has @UUID[Compendium.fixture.gear.Item.gear1xxxxxxxxxxx]");
    await player.press(sheet.getByRole("button", { name: "Save" }));
    expect(await sheet.getByRole("link").innerText()).toBe("Rope");
  });

  test("gear is found without its accents, dragged onto a sheet, sorted, and used from the hotbar", async () => {
    await player.page.keyboard.press("Escape");
    const sheet = await player.openSheet(await hero());
    const pack = await player.openPack("gear");
    await player.entry(pack, "Rope").dragTo(sheet.locator(".window-header"), { targetPosition: { x: 300, y: 10 } });
    await pack.getByRole("searchbox").fill("isik");
    expect(await pack.locator(".entry:visible").allInnerTexts()).toEqual(["Işık"]);
    await player.drag(player.entry(pack, "Işık"), sheet);
    await player.drag(sheet.getByText("Işık"), sheet.getByText("Rope"));
    expect(await sheet.locator("[data-item-id]").allInnerTexts()).toEqual(["Işık", "Rope"]);
    await player.drag(sheet.getByText("Rope"), player.page.locator("[data-slot='2']"));
    await player.press(sheet, "2");
    expect(await player.notices()).toContain("Rope");
  });

  test("a pack announces its window, and its items open locked", async () => {
    await gm.page.evaluate('Hooks.once("renderCompendium", (app) => ui.notifications.info(app.collection.collection))');
    await gm.page.evaluate('game.packs.get("fixture.gear").render(true)');
    const sheet = await gm.open(await gm.window(), "Rope");
    expect(await gm.notices()).toContain("fixture.gear");
    expect(await sheet.getByLabel("Name").isDisabled()).toBe(true);
  });

  test("a packed actor dropped on the row is imported, and its unlinked token has a sheet of its own", async () => {
    await gm.drag(gm.entry(await gm.openPack("heroes"), "Scout"), gm.page.locator("#tokens"));
    const points = (await gm.openTokenSheet("Scout")).getByLabel("Hit points");
    await points.fill("3");
    await gm.press(points, "Tab");
    expect(await gm.token("Scout").innerText()).toContain("3/10");
    expect(await (await gm.openSheet("Scout")).getByLabel("Hit points").inputValue()).toBe("10");
    await gm.press(gm.token("Scout").getByRole("button", { name: "Delete" }));
    expect(await player.token("Scout").count()).toBe(0);
  });

  test("a journal turns its pages, and runs the system's enrichers", async () => {
    const journal = await player.open(await player.openPack("guide"), "Rules");
    await player.press(journal.getByRole("button", { name: "Harm" }));
    expect(await journal.locator("article p").innerHTML()).toBe("Harm: <em>Hit points</em>");
  });

  test("a dialog gives typed values on Enter, null on Escape, and runs no script in its content", async () => {
    const content = '<input name="n" type="number" value="2" onfocus="throw 1"><input name="on" type="checkbox">';
    const ask = async (key: string) => {
      const answer = gm.page.evaluate(`foundry.applications.api.DialogV2.input(${JSON.stringify({ content })})`);
      await gm.page.locator("dialog [name=n]").press(key);
      const result = await answer;
      await table.idle();
      return result;
    };
    expect(await ask("Enter")).toEqual({ n: 2, on: false });
    expect(await ask("Escape")).toBeNull();
  });

  test("templates get Foundry's helpers, and no others", async () => {
    const draw = (source: string) =>
      gm.page.evaluate(`Handlebars.compile('${source}')({ choices: { a: "FIXTURE.hp", b: "<b>" } })`);
    expect(await draw('{{selectOptions choices selected="b" localize=true}} {{numberFormat 2 sign=true}}')).toBe(
      '<option value="a">Hit points</option><option value="b" selected="">&lt;b&gt;</option> +2',
    );
    const unknown = `try { Handlebars.compile("{{add 1 2}}")({}) } catch (error) { error.message }`;
    expect(await gm.page.evaluate(unknown)).toContain("Missing helper");
  });

  test("a window cannot be dragged off the screen, and Escape closes it", async () => {
    const sheet = await gm.openSheet(await hero());
    await sheet.locator(".window-title").hover();
    await gm.page.mouse.down();
    await gm.page.mouse.move(1, 1);
    await gm.page.mouse.up();
    expect(await sheet.boundingBox()).toMatchObject({ x: 0, y: 0 });
    await gm.press(sheet, "Escape");
    expect(await sheet.count()).toBe(0);
  });

  test("the system's styles win over the host's more specific ones", async () => {
    const content = (await gm.openSheet(await hero())).locator(".window-content");
    expect(await content.evaluate((element) => getComputedStyle(element).padding)).toBe("12px");
  });

  test("a token is placed, targeted, selected and given a status", async () => {
    const name = await hero();
    await gm.drag(gm.entry(await gm.sidebar("Actors"), name), gm.page.locator("#tokens"));
    await player.target(name);
    await player.select(name);
    const chosen = "[...game.user.targets, ...canvas.tokens.controlled].map((token) => token.actor.name)";
    expect(await player.page.evaluate(chosen)).toEqual([name, name]);
    expect(await gm.page.evaluate(chosen)).toEqual([]);
    await player.toggleStatus(name, "Weary");
    expect(await gm.token(name).getByRole("img", { name: "Weary" }).count()).toBe(1);
    expect(await gm.token(name).innerText()).toContain("10/10");
  });

  test("a blind roll is hidden from its author until the GM reveals it", async () => {
    await player.setRollMode("blindroll");
    await player.dice({ d6: [6] }, { d20: [17] });
    await player.say("/roll 1d6 + 1d20");
    expect(await player.card().locator(".dice-total").innerText()).toBe("?");
    expect(await gm.card().locator(".dice-total").innerText()).toBe("23");
    await gm.cardMenu(gm.card(), "Reveal to everyone");
    expect(await player.card().locator(".dice-total").innerText()).toBe("23");
  });

  test("chat text stays text, and a bad command is kept for correcting", async () => {
    await player.say("<img src=x> hello");
    expect(await gm.card().locator(".message-content").innerText()).toBe("<img src=x> hello");
    await player.say("/dance");
    expect((await player.notices()).at(-1)).toContain("/roll");
    expect(await player.page.getByRole("textbox", { name: "Chat message" }).inputValue()).toBe("/dance");
  });

  test("a world setting is the GM's to change", async () => {
    await gm.press((await gm.sidebar("Settings")).getByLabel("Gritty"), "Space");
    expect(await player.page.evaluate('game.settings.get("fixture", "gritty")')).toBe(true);
    expect(await (await player.sidebar("Settings")).getByLabel("Gritty").count()).toBe(0);
  });

  async function passesAxe(theme: string, seat: Seat) {
    const name = await hero();
    await gm.drag(gm.entry(await gm.sidebar("Actors"), name), gm.page.locator("#tokens"));
    await seat.reload();
    await seat.screenshot(`playground-${theme}`);
    await seat.openPack("gear");
    await seat.openSheet(name);
    await seat.screenshot(`playground-${theme}-windows`);
    expect(await seat.violations()).toEqual([]);
    await seat.open(await seat.openPack("guide"), "Rules");
    await seat.sidebar("Settings");
    await seat.press(seat.token(name).getByRole("button", { name: "Statuses" }));
    await seat.screenshot(`playground-${theme}-journal`);
    expect(await seat.violations()).toEqual([]);
  }

  test("the page passes axe in the dark theme", () => passesAxe("dark", gm));
  test("the page passes axe in the light theme", { tags: "release" }, () => passesAxe("light", player));

  test("after a reload only the latest messages are drawn, and older ones come with scrolling", async () => {
    const lines = Array.from({ length: 40 }, (_, line) => ({ content: `Line ${line}` }));
    await gm.page.evaluate(`ChatMessage.createDocuments(${JSON.stringify(lines)}).then(() => {})`);
    await player.reload();
    expect(await player.card().innerText()).toContain("Line 39");
    expect(await player.card(0).innerText()).toContain("Line 15");
    await player.page.getByRole("log").press("Home");
    await expect.poll(() => player.page.getByText("Line 0", { exact: true }).count()).toBe(1);
  });

  test("a tab that loses the server says so, and comes back by itself", async () => {
    const seat = await table.join("Player 2");
    const reloaded = seat.page.waitForEvent("load");
    table.server.drop("Player 2");
    await seat.page.getByRole("dialog", { name: "Connection lost" }).waitFor();
    await reloaded;
    await seat.ready();
    expect(await gm.page.evaluate('game.users.getName("Player 2").active')).toBe(true);
  });

  test("the harness notices raw keys, and what the playground does not implement", async () => {
    await player.say("TIRADA.Missing.key");
    await player.page.evaluate("setTimeout(() => foundry.applications.ux.ContextMenu)");
    const problems = (await table.takeProblems()).join("\n");
    expect(problems).toContain("Raw translation key: TIRADA.Missing.key");
    expect(problems).toContain("foundry.applications.ux.ContextMenu is not implemented");
  });
});
