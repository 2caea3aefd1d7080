import { beforeAll, expect, test } from "vitest";
import { openTable } from "./table.ts";

let table, gm;

beforeAll(async () => {
  table = await openTable();
  gm = await table.join("GM");
});

test("a deprecation warning is a problem, and so is whatever goes wrong in a second window", async () => {
  const { page } = gm;
  await page.evaluate(`console.warn("A mere warning"); console.warn(new Error("Deprecated since Version 13"))`);
  const [second] = await Promise.all([page.waitForEvent("popup"), page.evaluate(`void open("about:blank")`)]);
  await second.evaluate(`{
    console.error("Logged in the second window");
    document.body.append("TIRADA.Missing");
    new Promise((resolve) => setTimeout(() => { setTimeout(resolve); throw new Error("Thrown in the second window"); }));
  }`);
  expect(await table.takeProblems()).toEqual(
    [/Deprecated since/, /Logged in/, /TIRADA\.Missing/, /Thrown in/].map((pattern) => expect.stringMatching(pattern)),
  );
  await second.close();
});

test("grey text on grey is a violation, though a page is painted only while it is checked", async () => {
  await gm.page.evaluate(`document.body.insertAdjacentHTML("beforeend",
    '<p id="faint" style="position: fixed; inset: 40% auto auto 40%; z-index: 999; color: #777; background: #888">Faint</p>')`);
  expect(await gm.violations("#faint", ["color-contrast"])).toEqual(["color-contrast: #faint"]);
});

test("a table is not idle while a short timer, or a message that expects no answer, is still to come", async () => {
  const one = await table.join("Player 1");
  await gm.page.evaluate(`void game.socket.on("system.tirada", ({ type }) => (globalThis.heard = type))`);
  table.server.setLatency(200);
  await one.page.evaluate(`void setTimeout(() => game.socket.emit("system.tirada", { type: "greeting" }), 200)`);
  await table.idle();
  expect(await gm.page.evaluate("globalThis.heard")).toBe("greeting");
});
