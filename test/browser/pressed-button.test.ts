import { expect, test } from "vitest";
import { openTable } from "./table.ts";
import { button, run, valueOf } from "./verbs.ts";

test("a pressed button shows it by the next frame, through a redraw, and can be pressed again after a refusal", async () => {
  const table = await openTable();
  const [gm, one] = [await table.join("GM"), await table.join("Player 1")];
  await one.dice({ d6: [5, 5] });
  const id = await run(one, `api.rollMove(actor("Fighter"), "dungeon.melee", { targets: [actor("Ogre")] })`);
  await table.idle();
  const [avoid, press] = ["avoid", "press"].map((option) => one.card().locator(`[data-option=${option}]`));
  const pressed = one.card().getByRole("button", { pressed: true });
  const colourOf = (control) => control.evaluate((element) => getComputedStyle(element).backgroundColor);
  const idleColour = await colourOf(avoid);

  // The player's commands are held back until `release()`, as on a slow connection.
  await one.page.evaluate(() => {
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
  await run(one, `ui.chat.updateMessage(game.messages.get("${id}"))`);
  expect(await before.evaluate((element) => element.isConnected)).toBe(false);
  expect(await pressed.getAttribute("data-option")).toBe("avoid");
  expect(await pressed.evaluate((element) => element.matches(":focus"))).toBe(true);
  expect(await one.violations("#chat")).toEqual([]);
  await press.press("Enter");
  expect([await press.getAttribute("aria-disabled"), await run(one, "heldOptions()")]).toEqual(["true", ["avoid"]]);

  await gm.dice({ d10: [7] });
  await run(gm, `Hooks.once("preUpdateActor", () => false)`);
  await run(one, "release()");
  await expect.poll(() => one.notices()).toEqual([expect.stringContaining("Could not change Ogre")]);
  await table.idle();
  expect(await one.card().locator("[aria-pressed], [aria-disabled]").count()).toBe(0);
  expect(await colourOf(avoid)).toBe(idleColour);

  await one.press(avoid);
  expect([await valueOf(one, "Ogre"), await pressed.count()]).toEqual([10, 0]);

  // A button that asks a question first is released when the question is declined.
  await gm.press(gm.card().locator(".withdraw"));
  expect(await gm.card().locator(".withdraw").getAttribute("aria-pressed")).toBe("true");
  await gm.press(button(await gm.window(), "Keep"));
  expect(await gm.card().locator("[aria-pressed], [aria-disabled]").count()).toBe(0);
});
