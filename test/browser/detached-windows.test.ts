import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { detach, inNewWindow } from "./detach.ts";
import { button, row, showTab } from "./sheets-table.ts";
import { openTable } from "./table.ts";
import { run } from "./verbs.ts";

let table, gm;

beforeAll(async () => {
  table = await openTable({ foundry: 14 });
  gm = await table.join("GM");
});

async function closeAll() {
  await run(
    gm,
    "Promise.all([...foundry.applications.instances.values()].map((app) => app.hasFrame && foundry.applications.api.ApplicationV2.prototype.close.call(app))).then(() => {})",
  );
}

const PAPER = "rgb(32, 27, 24)";
const ground = (element) => element.evaluate((each) => getComputedStyle(each).backgroundColor);
const openWindows = () => run(gm, "foundry.applications.detached.windows.size");
const openMenu = (key) => run(gm, `void new (game.settings.menus.get("tirada.${key}").type)().render(true)`);
const pressInItems = async (name) => gm.press(button(await gm.sidebar("Items"), name));

describe("one detached sheet", () => {
  let sheet;

  beforeAll(async () => {
    sheet = await detach(gm, await gm.openSheet("Fighter"));
  });

  afterAll(closeAll);

  test("a detached sheet keeps half-typed text when its actor changes, and saves it afterwards", async () => {
    const id = await run(gm, `actor("Fighter").id`);
    const name = sheet.locator("[name=name]");
    await name.fill("Brave Figh");
    await run(gm, `actor("Fighter").update({ "system.resources.hp.value": 7 })`);
    await expect.poll(() => sheet.locator("[name='system.resources.hp.value']").inputValue()).toBe("7");
    await sheet.page().keyboard.type("ter");
    await gm.press(name, "Tab");
    expect(await run(gm, `game.actors.get("${id}").name`)).toBe("Brave Fighter");
    await run(gm, `game.actors.get("${id}").update({ name: "Fighter" })`);
  });

  test("Space unfolds a move on a detached sheet, where Foundry would take it to pause", async () => {
    const fold = sheet.locator("details:not([open]) > summary").first();
    const handle = await fold.elementHandle();
    await fold.press("Space");
    expect(await handle.evaluate((summary) => summary.parentElement.open)).toBe(true);
  });

  test("a roll dialog and a question open beside the detached sheet that they came from", async () => {
    await gm.press(sheet.locator("[data-action^=roll]").filter({ hasText: "Defy" }));
    const dialog = sheet.page().locator(".tirada-roll-dialog");
    expect(await ground(dialog.locator(".window-content"))).toBe(PAPER);
    await dialog.locator("[name=bonus]").fill("+2");
    await gm.dice({ d6: [1, 1] });
    await gm.press(dialog.locator("[name=bonus]"));
    await expect.poll(() => gm.card().innerText()).toContain("Defy");

    await row(sheet, "Recall").locator("summary").press("Enter");
    await gm.press(row(sheet, "Recall").locator("[data-action=deleteItem]"));
    await gm.press(sheet.page().locator(".tirada-question [data-action=yes]"));
    expect(await row(sheet, "Recall").count()).toBe(0);

    await gm.press(button(await gm.sidebar("Actors"), "Ask for a roll"));
    await gm.page.locator(".tirada-roll-dialog").waitFor();
  });

  test("a half-typed field is saved when its detached window is closed", async () => {
    await sheet.locator("[name='system.resources.hp.value']").selectText();
    await sheet.page().keyboard.type("5");
    await sheet.page().close({ runBeforeUnload: true });
    await expect.poll(() => run(gm, `actor("Fighter").system.resources.hp.value`)).toBe(5);
  });
});

describe("other windows", () => {
  afterEach(closeAll);

  test("a detached window has its own classes and the styles of the moment, and an application needs a frame to get one", async () => {
    await run(gm, `void Hooks.once("openDetachedWindow", (id) => (globalThis.opened = id))`);
    const sheet = await detach(gm, await gm.openSheet("Fighter"));
    await run(gm, `void document.head.append(Object.assign(document.createElement("style"), { id: "late" }))`);
    expect(await sheet.page().locator("#late").count()).toBe(0);
    const facts = `(({ element, window }) => [element instanceof HTMLElement, document.contains(element), window.windowId === opened])`;
    expect(await run(gm, `${facts}(actor("Fighter").sheet)`)).toEqual([false, false, true]);

    await Promise.all([sheet.page().waitForEvent("close"), run(gm, `void actor("Fighter").sheet.attachWindow()`)]);
    expect(await run(gm, `${facts}(actor("Fighter").sheet)`)).toEqual([true, true, false]);
    const panel = `foundry.applications.instances.get("tirada-waiting")`;
    await expect(run(gm, `${panel}.detachWindow()`)).rejects.toThrow("no frame");
    expect(await openWindows()).toBe(0);
  });

  test("notes that are being written are saved when their sheet is detached, and when it is closed", async () => {
    const write = async (sheet, text) => {
      await showTab(sheet, "notes");
      await sheet.locator("prose-mirror .toggle").press("Enter");
      await sheet.locator("prose-mirror [role=textbox]").fill(text);
    };
    const notes = () => run(gm, `actor("Fighter").system.notes`);
    const attached = await gm.openSheet("Fighter");
    await write(attached, "Owes the ferryman");
    const sheet = await detach(gm, attached);
    await expect.poll(notes).toContain("Owes the ferryman");
    await table.idle();
    await write(sheet, "Paid the ferryman");
    await sheet.page().close({ runBeforeUnload: true });
    await expect.poll(notes).toContain("Paid the ferryman");
    await showTab(await gm.openSheet("Fighter"), "play");
  });

  test("detaching a form keeps what has been entered in it", async () => {
    await run(gm, `Item.create({ type: "move", name: "Parley" })`);
    const forms = [
      [() => pressInItems("Paste or import"), "textarea"],
      [() => openMenu("effectListsEditor"), "input"],
      [() => openMenu("damageRowsEditor"), "input"],
    ];
    for (const [open, field] of forms) {
      await open();
      const form = await gm.window();
      await form.locator(field).first().fill("12");
      const apart = await detach(gm, form);
      expect(await apart.locator(field).first().inputValue()).toBe("12");
      expect(await ground(apart.locator(".window-content"))).toBe(PAPER);
    }
    await pressInItems("Export");
    const form = await gm.window();
    await form.getByRole("checkbox", { name: "Parley" }).check();
    expect(await (await detach(gm, form)).getByRole("checkbox", { name: "Parley" }).isChecked()).toBe(true);
  });

  test("asking again for a form that is minimised unfolds it, with its text", async () => {
    await pressInItems("Paste or import");
    const form = await gm.window();
    await form.locator("textarea").fill("Parley");
    await form.locator(".window-title").dblclick();
    await pressInItems("Paste or import");
    expect(await form.locator("textarea").isVisible()).toBe(true);
    expect(await form.locator("textarea").inputValue()).toBe("Parley");
  });

  test("the move editor gets a window of its own, and its draft outlives that window", async () => {
    await run(gm, `Item.create({ type: "move", name: "Bluff" })`);
    const sheet = await detach(gm, await gm.open(await gm.sidebar("Items"), "Bluff"));
    const editor = await inNewWindow(sheet, () => gm.press(sheet.locator("[data-action=editMove]").first()));
    expect(await ground(editor.locator(".window-content"))).toBe(PAPER);
    await editor.locator("[name='text.name']").fill("");
    await editor.page().keyboard.type("Bold bluff");
    await table.idle();
    expect(await editor.locator("[name='text.name']").inputValue()).toBe("Bold bluff");

    await editor.page().close({ runBeforeUnload: true });
    await gm.press(gm.page.locator(".tirada-question [data-action=no]"));
    const back = gm.page.locator(".tirada-editor");
    expect(await back.locator("[name='text.name']").inputValue()).toBe("Bold bluff");
    await gm.press(back.locator("[data-action=save]"));
    expect(await run(gm, `game.items.getName("Bold bluff").type`)).toBe("move");
  });
});
