import { mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { FORMAT } from "../../src/foundry/format.ts";
import { systemDir as built } from "../../tools/paths.ts";
import { plain, sit } from "./play.ts";
import { openTable } from "./table.ts";

/** The built system, with a type of actor in its manifest for which no game gives a data model. */
function systemWithType(type) {
  const dir = mkdtempSync(path.join(tmpdir(), "tirada-missing-"));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }));
  for (const name of readdirSync(built).filter((name) => name !== "system.json"))
    symlinkSync(path.join(built, name), path.join(dir, name), "junction");
  const manifest = JSON.parse(readFileSync(path.join(built, "system.json"), "utf8"));
  manifest.documentTypes.Actor[type] = {};
  writeFileSync(path.join(dir, "system.json"), JSON.stringify(manifest));
  return dir;
}

const storedIn = (world, name) => Object.values(world.Actor).find((actor) => actor.name === name);

test("a character of a missing rule set is migrated whole, and new ones get a rule set that is there", async () => {
  const world = JSON.parse(JSON.stringify((await openTable()).dump()).replaceAll(/"dungeon(?=[".])/g, '"voyage'));
  const { system, items } = storedIn(world, "Fighter");
  Object.assign(system, { format: 1, attributes: { salt: 2 }, resources: { rum: { value: 1, max: 4 } } });
  const table = await openTable({ world });
  const [gm] = await sit(table, "GM");
  await gm.set("Fighter", { name: "Bosun" });
  expect(storedIn(table.dump(), "Bosun")).toMatchObject({ system: { ...system, format: FORMAT }, items });
  expect(Object.keys(storedIn(table.dump(), "Bosun").system.resources)).toEqual(["rum"]);
  expect(gm.api.rollables(gm.game.actors.getName("Bosun")).filter(({ kind }) => kind === "action")).toEqual([]);

  const [first] = Object.keys(gm.game.settings.settings.get("tirada.ruleset").choices);
  expect((await gm.Actor.create({ name: "New", type: "character" })).system.ruleset).toBe(first);
  expect(gm.notices).toEqual([]);
});

test("an actor of a type that has lost its data model is left exactly as it is stored", async () => {
  const world = (await openTable()).dump();
  const ranger = storedIn(world, "Ranger");
  Object.assign(ranger, { type: "sailor", system: { format: 1, ruleset: "voyage", knots: [3] }, items: [] });
  const table = await openTable({ world, systemDir: systemWithType("sailor") });
  const [gm] = await sit(table, "GM");
  expect(plain(gm.api.rollables(gm.actor("Ranger")))).toEqual([]);
  await gm.roll("Fighter", "dungeon.recall");
  expect(storedIn(table.dump(), "Ranger")).toEqual(ranger);
  expect(gm.notices).toEqual([]);
});
