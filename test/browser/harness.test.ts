import { expect, test } from "vitest";
import { openTable } from "./table.ts";

test("a deprecation warning is a problem, and so is whatever goes wrong in a second window", async () => {
  const table = await openTable();
  const { page } = await table.join("GM");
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
});

test("a table is not idle while a short timer, or a message that expects no answer, is still to come", async () => {
  const table = await openTable();
  const [gm, one] = [await table.join("GM"), await table.join("Player 1")];
  await gm.page.evaluate(`void game.socket.on("system.tirada", ({ type }) => (globalThis.heard = type))`);
  table.server.setLatency(200);
  await one.page.evaluate(`void setTimeout(() => game.socket.emit("system.tirada", { type: "greeting" }), 200)`);
  await table.idle();
  expect(await gm.page.evaluate("globalThis.heard")).toBe("greeting");
});
