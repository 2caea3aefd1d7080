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
