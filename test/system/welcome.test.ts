import { expect, test } from "vitest";
import { plain } from "./play.ts";
import { openTable } from "./table.ts";

/** A client with no page cannot be greeted, so these worlds have been already. */
const EMPTY = { scene: false, settings: { "tirada.ruleset": "dungeon", "tirada.greeted": true } };

const stored = (table) =>
  JSON.parse(JSON.stringify(table.dump(), (key, value) => (key === "_stats" || value === null ? undefined : value)));

/** Presses a rule set's button in the greeting, with no page, and gives the alert that it shows, if any. */
async function choose(table, gm, id) {
  const opened = [];
  let alert;
  Object.assign(gm.foundry.applications.api.ApplicationV2.prototype, {
    async render() {
      opened.push(this);
    },
    async close() {},
  });
  await new (gm.game.settings.menus.get("tirada.welcome").type)().render();
  const [greeting] = opened;
  const alertLine = { replaceChildren: (text) => (alert = text) };
  greeting.element = { querySelector: (selector) => (selector === "[role=alert]" ? alertLine : null) };
  await greeting.constructor.DEFAULT_OPTIONS.actions.choose.call(greeting, {}, { dataset: { id } });
  await table.idle();
  return alert;
}

test("a write that is refused or cancelled at any step is explained, and leaves the world as it was", async () => {
  const table = await openTable({ table: EMPTY });
  const gm = await table.join("GM");
  const before = stored(table);
  const steps = [
    ({ type, data }) => type === "Actor" && data.name === "Mage",
    ({ type }) => type === "User",
    ({ data }) => data.type === "party",
    ({ type }) => type === "Scene",
    ({ data }) => data.name === "Skeleton 2",
    ({ type }) => type === "Setting",
    ({ data }) => data.active === true,
  ];
  for (const step of steps) {
    table.refuseNext(step);
    expect(await choose(table, gm, "guardian")).toMatch(/The world is as it was.*The server refused/);
    expect(stored(table)).toEqual(before);
  }

  gm.Hooks.once("preCreateScene", () => false);
  table.refuseNext(({ action, type }) => action === "delete" && type === "Actor");
  expect(await choose(table, gm, "guardian")).toMatch(/could not be taken back: The party\..*Example: Guardián/);
  expect(await choose(table, gm, "guardian")).toBeUndefined();
  expect([gm.game.actors.size, gm.canvas.scene.tokens.size]).toEqual([4, 5]);
  expect(table.takeErrors().filter((error) => !error.includes("The server refused"))).toEqual([]);
});

test("a world with actors reaches all four rule sets, and a third player is dealt characters", async () => {
  const table = await openTable({ users: ["GM", "Player 1", "Player 2", "Player 3"] });
  const [gm, third] = [await table.join("GM"), await table.join("Player 3")];
  expect(table.writes).toEqual([]);
  const firsts = [];
  for (const id of ["guardian", "skills", "eidos", "dungeon"]) {
    expect(await choose(table, gm, id)).toBeUndefined();
    firsts.push([third.canvas.tokens.placeables[0].name, third.game.settings.get("tirada", "ruleset")]);
  }
  expect(firsts).toEqual([
    ["Warden", "guardian"],
    ["Nora Quill", "skills"],
    ["Xela", "skills"],
    ["Fighter", "dungeon"],
  ]);
  const owned = plain(third.game.actors.filter(({ isOwner }) => isOwner).map(({ name }) => name));
  expect(owned).toEqual(expect.arrayContaining(["Mina Okafor", "Uxía"]));
  const names = plain(gm.game.actors.map(({ name }) => name));
  expect(names).toEqual([...new Set(names)]);
});

test("on v14, tokens that are added to an example scene stand on the level that the GM has given it", async () => {
  const table = await openTable({ table: EMPTY, foundry: 14 });
  const gm = await table.join("GM");
  await choose(table, gm, "guardian");
  const { scene } = gm.canvas;
  await scene.update({ levels: [{ _id: "upperFloor000000", name: "Upstairs", elevation: { bottom: 20 } }] });
  await scene.deleteEmbeddedDocuments(
    "Token",
    scene.tokens.map(({ id }) => id),
  );
  await choose(table, gm, "guardian");
  const places = plain(scene.tokens.map(({ level, elevation }) => [level, elevation]));
  expect(places).toEqual(Array(5).fill(["upperFloor000000", 20]));
});
