import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { systemDir } from "../../tools/paths.ts";
import { openTable } from "./table.ts";
import { rollFromSheet, run } from "./verbs.ts";

/** The system's scripts and styles that a tab has fetched. */
const fetched = (seat) =>
  seat.page.evaluate(() =>
    performance
      .getEntriesByType("resource")
      .flatMap(({ name }) => name.match(/\/systems\/tirada\/(.+\.(?:js|css))$/)?.[1] ?? []),
  );

const names = (files) => files.map((file) => file.replace(/-[\w-]{8}\.js$/, "")).sort();

/** The source files in the scripts that a tab has fetched. */
const sourcesIn = async (seat) =>
  (await fetched(seat))
    .map((file) => path.join(systemDir, `${file}.map`))
    .filter((map) => existsSync(map))
    .flatMap((map) => JSON.parse(readFileSync(map, "utf8")).sources)
    .map((source) => source.replace(/^(\.\.\/)+/, ""));

const ON_DEMAND = [
  "src/features/skill-checks/foundry/check-form.ts",
  "node_modules/",
  "src/rules/homebrew/",
  "src/apps/editor/",
  "src/apps/homebrew/",
  "-editor.ts",
  "src/foundry/referee/settle.ts",
  "src/apps/roll/request-",
  "src/features/party/foundry/party-view.ts",
  "src/games/eidos/foundry/traveller-view.ts",
];

test("a player who joins and rolls loads one stylesheet, that roll's form, and none of the other on-demand parts", async () => {
  const table = await openTable();
  const gm = await table.join("GM");
  const one = await table.join("Player 1");
  expect(names(await fetched(gm))).toContain("chunks/referee-work");

  expect(await sourcesIn(one)).toContain("src/foundry/chat/card-view.ts");
  expect(await sourcesIn(one)).not.toContain("src/foundry/roll/move-form.ts");

  const dialog = await rollFromSheet(one, "Fighter", "Defy");
  await one.dice({ d6: [1, 1] });
  await one.press(dialog.locator("[type=submit]"));
  await expect.poll(() => one.card().innerText()).toContain("XP +1");
  const sources = await sourcesIn(one);
  expect(sources).toContain("src/foundry/roll/move-form.ts");
  expect(sources.filter((source) => ON_DEMAND.some((part) => source.includes(part)))).toEqual([]);
  // A detached window gets only the styles that are there as it opens.
  expect((await fetched(one)).filter((file) => file.endsWith(".css"))).toEqual(["tirada.css"]);
});

test("minifying keeps the names by which Foundry stores rolls and sheets", async () => {
  const one = await (await openTable()).join("Player 1");
  expect(await run(one, "CONFIG.Dice.rolls.slice(-2).map(({ name }) => name)")).toEqual(["MoveRoll", "CheckRoll"]);
  expect(await run(one, `actor("Fighter").sheet.constructor.name`)).toBe("CharacterSheet");
  expect(await run(one, `foundry.applications.instances.get("tirada-waiting").constructor.name`)).toBe("WaitingPanel");
});

test("a decision redraws its own card and those linked to it, and no other", async () => {
  const table = await openTable({ table: "guardian" });
  const seats = [await table.join("GM"), await table.join("Player 1"), await table.join("Player 2")];
  const [gm, one, two] = seats;
  const miss = async () => {
    await one.dice({ d10: [4, 3] });
    const id = await run(one, `api.rollMove(actor("Warden"), "guardian.fight", { targets: [actor("Skeleton 1")] })`);
    await table.idle();
    return id;
  };
  const cards = [await miss(), await miss(), await miss()];
  for (const seat of seats) {
    await run(seat, `void Hooks.on("renderChatMessageHTML", ({ id }) => globalThis.drawn?.add(id))`);
  }
  const drawnBy = async (action) => {
    for (const seat of seats) await run(seat, "void (globalThis.drawn = new Set())");
    await action();
    await table.idle();
    // Timers fire in order, so this one comes after the system's own look at its live cards.
    const drawn = "new Promise((resolve) => setTimeout(() => resolve([...drawn].sort()), 100))";
    return Promise.all(seats.map((seat) => run(seat, drawn)));
  };
  const everywhere = (...ids) => seats.map(() => ids.toSorted());

  const nobody = () => run(gm, `api.decide("${cards[0]}", { option: "nobody" })`);
  expect(await drawnBy(nobody)).toEqual(everywhere(cards[0]));

  await two.dice({ d10: [8, 8] });
  const help = await run(two, `api.decide("${cards[1]}", { option: actor("Mage").uuid })`);
  await table.idle();
  expect(await drawnBy(() => run(gm, `api.undo("${cards[1]}")`))).toEqual(everywhere(cards[1], help));
});
