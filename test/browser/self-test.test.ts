import { cp, mkdtemp, rm } from "node:fs/promises";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { FOUNDRY } from "../run-options.ts";
import { openTable } from "./table.ts";
import { button, run } from "./verbs.ts";

let quench;

beforeAll(async () => {
  const { resolve } = createRequire(import.meta.url);
  quench = await mkdtemp(path.join(tmpdir(), "tirada-quench-"));
  await cp(path.join(import.meta.dirname, "quench-module"), quench, { recursive: true });
  await cp(resolve("mocha/mocha.js"), path.join(quench, "mocha.js"));
  await cp(resolve("chai"), path.join(quench, "chai.js"));
});

afterAll(() => rm(quench, { recursive: true, force: true }));

async function selfTest(seat, batch) {
  await expect.poll(() => run(seat, "quench._testBatches.size")).toBe(5);
  return seat.page.evaluate(`(async () => {
    const runner = await quench.runBatches(${JSON.stringify(batch)});
    const [passed, failed] = [[], []];
    runner.on("pass", ({ title }) => passed.push(title));
    runner.on("fail", ({ title }, { message }) => failed.push(title + ": " + message));
    await new Promise((resolve) => runner.once("end", resolve));
    return { passed, failed };
  })()`);
}

/** All that the server stores, less its stamps of when each document was written. */
const stored = ({ server }) =>
  JSON.parse(JSON.stringify(server.dump(), (key, value) => (key === "_stats" ? undefined : value)));
const scriptsOf = (seat) =>
  run(seat, `performance.getEntriesByType("resource").map(({ name }) => name).filter((name) => name.endsWith(".js"))`);

async function pressRun(gm) {
  await gm.press(button(await gm.sidebar("Settings"), /Open the self-test|Abrir a autocomprobación/));
  const window = await gm.window();
  await window.locator("[data-action=run]").press("Enter");
  await window.locator("textarea").waitFor({ timeout: 100_000 });
  return { window, report: await window.locator("textarea").inputValue() };
}

/** The probes of assumptions provoke these. */
function expectProvokedErrors(table) {
  for (const error of [/name: may not be a blank/, /already exists/, /rolls\.0/, /tirada\.selfTest/]) {
    table.expectError(error);
  }
}

test("the stories load when the settings' button asks, play in a world with its own cards, and leave it as it was", async () => {
  const table = await openTable({ table: "guardian" });
  const gm = await table.join("GM", { lang: "gl" });
  const player = await table.join("Player 1");
  const scripts = (await scriptsOf(gm)).filter((name) => name.includes("/systems/"));
  const code = await Promise.all(scripts.map(async (name) => (await fetch(name)).text()));
  expect(code.join()).toContain("quenchReady");
  expect(code.join()).not.toMatch(/selfTest\.melee|registerBatch\(/);

  const setting = `game.settings.settings.get("tirada.guardianDice")`;
  await run(gm, `game.settings.set("tirada", "guardianDice", Object.keys(${setting}.choices)[1])`);
  await run(gm, `game.settings.set("tirada", "totalDecides", true)`);
  await run(gm, `game.settings.set("tirada", "confirmEffects", true)`);
  await player.dice({ d10: [2, 3] });
  await run(player, `api.rollMove(actor("Warden"), "guardian.standFirm", { attribute: "con" })`);
  await gm.target("Skeleton 1");
  await gm.setRollMode("blindroll");
  await run(gm, "void (globalThis.random = CONFIG.Dice.randomUniform)");
  await table.idle();
  const before = stored(table);

  expectProvokedErrors(table);
  const { window, report } = await pressRun(gm);
  expect(report).toContain("\nModules: none\n22 passed, 0 failed, 0 skipped\n");
  expect(report).toMatch(new RegExp(`^Tirada \\S+ on Foundry ${FOUNDRY}\\.`));
  expect([report.match(/as assumed/g).length, report.match(/.*DIFFERS/g)]).toEqual([15, null]);
  await gm.screenshot("self-test");
  expect(await gm.violations(".tirada-self-test")).toEqual([]);
  expect(await run(gm, "[...game.user.targets].map(({ name }) => name)")).toEqual(["Skeleton 1"]);
  await gm.press(window, "Escape");
  await table.idle();
  expect(stored(table)).toEqual(before);
  expect(await run(gm, "CONFIG.Dice.randomUniform === globalThis.random")).toBe(true);
  expect(await gm.page.locator("body > .application").count()).toBe(0);
});

test("the report names a story that fails, and one that cannot be played", { tags: "release" }, async () => {
  const table = await openTable();
  const gm = await table.join("GM", { theme: "light" });
  await run(gm, `Hooks.once("createScene", () => console.warn("Scene#thing is Deprecated"))`);
  table.expectError(/Scene#thing/);
  expectProvokedErrors(table);
  const { report } = await pressRun(gm);
  await gm.screenshot("self-test-failed");
  expect(report).toContain("20 passed, 1 failed, 1 skipped");
  expect(report).toMatch(/FAIL Melee.*\n +Scene#thing is Deprecated/);
  expect(report).toMatch(/skip Another client.*\n +It needs another user online/);
});

test("a broken story is reported, and is still cleared away", async () => {
  const table = await openTable({ modules: [quench] });
  const gm = await table.join("GM");
  const before = stored(table);
  // As a module might: tokens are always linked, so damage reaches every ogre.
  await run(gm, `Hooks.on("preCreateToken", (token) => void token.updateSource({ actorLink: true }))`);
  const { passed, failed } = await selfTest(gm, "tirada.play");
  expect(failed).toEqual([expect.stringMatching(/^Melee.*expected \[ 20, 8, 8, 8 \]/)]);
  expect(passed).toHaveLength(6);
  expect(stored(table)).toEqual(before);
});

test(
  "a run clears up after one that was cut short, and a player's run changes nothing",
  { tags: "release" },
  async () => {
    const table = await openTable({ modules: [quench] });
    const gm = await table.join("GM");
    const before = stored(table);
    await expect.poll(() => run(gm, "quench._testBatches.size")).toBe(5);
    table.server.drop("GM", { when: "after", nth: 6 });
    await run(gm, `void quench.runBatches("tirada.play")`);
    await gm.page.locator("#reconnect").waitFor();
    await gm.page.close();
    const left = stored(table);
    expect(left).not.toEqual(before);

    const { passed, failed } = await selfTest(await table.join("Player 1"), "tirada.data");
    expect([passed, failed[0]]).toEqual([[], expect.stringContaining("Only the active GM")]);
    expect(stored(table)).toEqual(left);
    expect((await selfTest(await table.join("GM"), "tirada.data")).failed).toEqual([]);
    expect(stored(table)).toEqual(before);
  },
);
