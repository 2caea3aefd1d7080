import { beforeAll, expect, test } from "vitest";
import { row, showTab } from "./sheets-table.ts";
import { openTable } from "./table.ts";
import { button, run } from "./verbs.ts";

let table, gm;
const focused = () => gm.page.evaluate("document.activeElement.textContent.trim()");

beforeAll(async () => {
  table = await openTable();
  gm = await table.join("GM");
});

test("Foundry's keybindings take Tab from a button in a message, but neither Tab nor Space from a card", async () => {
  await run(gm, `ChatMessage.create({ content: "<p>Other</p>" })`);
  await table.idle();
  await gm
    .card()
    .locator(".message-content")
    .evaluate((content) => {
      content.innerHTML = "<button>First</button><button>Second</button>";
      content.firstChild.focus();
    });
  await gm.page.keyboard.press("Tab");
  expect(await focused()).toBe("First");

  await gm.dice({ d6: [5, 5] });
  const id = await run(gm, `api.rollMove(actor("Fighter"), "dungeon.examine")`);
  await table.idle();
  const options = gm.card().locator(".options button");
  await options.first().focus();
  await gm.page.keyboard.press("Tab");
  expect(await focused()).toBe((await options.nth(1).textContent()).trim());
  await gm.page.keyboard.press("Space");
  await expect.poll(() => run(gm, `game.messages.get("${id}").system.log.length`)).toBe(1);
});

test("Shift on the hotbar skips the dialog, though the hotbar gives a macro no event", async () => {
  const slot = gm.page.locator(`#hotbar [data-slot="1"]`);
  await gm.drag(row(await gm.openSheet("Fighter"), "Recall"), slot);
  await slot.click({ modifiers: ["Shift"] });
  await expect.poll(() => gm.card().innerText()).toMatch(/Fighter[^]*Recall/);
  expect(await gm.page.locator(".tirada-roll-dialog").count()).toBe(0);
});

test("a locked hotbar takes nothing, by a drop or from a sheet's button, and says why", async () => {
  const sheet = await gm.openSheet("Fighter");
  const move = (name) => row(sheet, name);
  const slot = gm.page.locator(`#hotbar [data-slot="2"]`);
  const lock = button(gm.page, "Lock the hotbar");
  const held = () => run(gm, "[game.user.hotbar, game.macros.map(({ name }) => name)]");
  await gm.drag(move("Defend"), slot);
  const before = await held();

  await gm.press(lock);
  await gm.drag(move("Volley"), slot);
  await gm.press(move("Volley").locator("summary"));
  await gm.press(button(move("Volley"), "Add to hotbar"));
  await gm.drag(gm.entry(await gm.sidebar("Actors"), "Fighter"), slot);
  expect(await held()).toEqual(before);
  expect(await gm.notices()).toEqual(Array(2).fill("The hotbar is locked. Unlock it first."));

  await gm.press(lock);
  await gm.drag(move("Volley"), slot);
  expect(await slot.getAttribute("aria-label")).toBe("2: Volley");
});

test("long notes are shown whole, not scrolled inside the editor's minimum height", async () => {
  await run(gm, `actor("Fighter").update({ "system.notes": "<p>A line</p>".repeat(20) })`);
  await table.idle();
  const sheet = await gm.openSheet("Fighter");
  await showTab(sheet, "notes");
  const text = sheet.locator("prose-mirror .editor-content");
  await expect.poll(() => text.locator("p").count()).toBe(20);
  expect(await text.evaluate((element) => element.scrollHeight - element.clientHeight)).toBe(0);
});

test("open notes are saved on closing, even if an editor that has left the page reports nothing", async () => {
  const sheet = await gm.openSheet("Fighter");
  await showTab(sheet, "notes");
  await sheet.locator("prose-mirror .toggle").press("Enter");
  await sheet.locator("prose-mirror [role=textbox]").fill("Owes the ferryman");
  await sheet.locator("prose-mirror").evaluate((editor) => {
    editor.addEventListener("change", (event) => editor.isConnected || event.stopPropagation());
  });
  await run(gm, `actor("Fighter").sheet.close().then(() => null)`);
  await table.idle();
  expect(await run(gm, `actor("Fighter").system.notes`)).toContain("Owes the ferryman");
});
