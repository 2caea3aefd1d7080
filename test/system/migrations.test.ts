import { mkdtempSync, readdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { STEPS } from "../../src/foundry/data/migrations/steps.ts";
import { FORMAT } from "../../src/foundry/format.ts";
import { root, systemDir as built } from "../../tools/paths.ts";
import { readFrozen } from "../frozen/frozen.ts";
import { plain, sit } from "./play.ts";
import { openTable } from "./table.ts";

/** For each subject, a key that these tests pretend had another name in the format before this one. */
const RENAMED = {
  character: "armour",
  npc: "armour",
  gear: "quantity",
  card: "log",
  effectLists: "critical",
  damageRows: "rows",
  worldRuleset: "ruleset",
  waiting: "dismissed",
};
const source = (file) => JSON.stringify(path.join(root, "src", file));
const ENTRY = `
  import { STEPS } from ${source("foundry/data/migrations/steps.ts")};
  import { sweep } from ${source("foundry/data/migrations/sweep.ts")};
  import ${source("tirada.ts")};
  globalThis.sweep = sweep;
  const rename = (key) => (data) => {
    if (!("old" in data)) return;
    data[key] ??= data.old;
    delete data.old;
  };
  const step = Object.entries(${JSON.stringify(RENAMED)}).map(([subject, key]) => [subject, rename(key)]);
  STEPS.push({ format: ${FORMAT - 1}, npc: (data) => void ("older" in data && ((data.old = data.older), delete data.older)) });
  STEPS.push({ format: ${FORMAT}, ...Object.fromEntries(step) });
`;

let systemDir;
beforeAll(() => {
  systemDir = mkdtempSync(path.join(tmpdir(), "tirada-migrations-"));
  for (const name of readdirSync(built).filter((name) => name !== "tirada.js"))
    symlinkSync(path.join(built, name), path.join(systemDir, name), "junction");
  writeFileSync(path.join(systemDir, "tirada.js"), ENTRY);
});
afterAll(() => rmSync(systemDir, { recursive: true, force: true }));

const { world: current, record } = readFrozen(FORMAT);
const named = (world, name) => Object.values(world.Actor).find((actor) => actor.name === name);
const tokenIn = (world, name) => Object.values(world.Scene)[0].tokens.find((token) => token.name === name);
const setting = (world, key) => Object.values(world.Setting).find((each) => each.key === `tirada.${key}`);

function age(subject, data) {
  if ("format" in data) data.format = FORMAT - 1;
  if (!(RENAMED[subject] in data)) return;
  data.old = data[RENAMED[subject]];
  delete data[RENAMED[subject]];
}

/** The frozen world as that earlier format would have stored it. */
function olderWorld() {
  const world = structuredClone(current);
  const [actors, tokens] = [Object.values(world.Actor), Object.values(world.Scene)[0].tokens];
  const items = [...actors, ...tokens.map(({ delta }) => delta)].flatMap((holder) => holder?.items ?? []);
  for (const { type, system } of [...actors, ...items, ...Object.values({ ...world.Item, ...world.ChatMessage })])
    age(type, system);
  for (const { delta } of tokens) if (delta?.system) age("npc", delta.system);
  for (const { flags } of Object.values(world.User)) if (flags?.tirada?.waiting) age("waiting", flags.tirada.waiting);
  for (const key of ["effectLists", "damageRows", "worldRulesets"]) {
    const value = JSON.parse(setting(world, key).value);
    if (key === "worldRulesets") age("worldRuleset", value.heist);
    else age(key, value);
    setting(world, key).value = JSON.stringify(value);
  }
  return world;
}

/** What a client makes of every actor, token, item and card, formats aside. */
function view({ game, canvas }) {
  const actors = [...game.actors, ...canvas.tokens.placeables.map(({ actor }) => actor)];
  const all = [...actors, ...actors.flatMap(({ items }) => items.contents), ...game.items, ...game.messages];
  return plain(all.map(({ uuid, system }) => ({ uuid, ...system.toObject(false), format: 0, cleared: 0 })));
}

async function open(world, user) {
  const table = await openTable({ world, systemDir });
  const [client] = await sit(table, user);
  return { table, client };
}

/** The referee starts after the sweep, and then finishes the card that was cut short. */
async function swept(table) {
  await expect.poll(() => table.source(`ChatMessage.${record.cutShort}`).system.round).toBe(1);
  await table.idle();
}

test("the steps lead from format 1 to this one, in order", () => {
  expect(STEPS.map(({ format }) => format)).toEqual(Array.from({ length: FORMAT - 1 }, (_, index) => index + 2));
});

test("a player reads an older world as a current one, and writes nothing", async () => {
  const [older, now] = [await open(olderWorld(), "Player 1"), await open(current, "Player 1")];
  expect(view(older.client)).toEqual(view(now.client));
  expect(older.client.actor("Goblin 2").system.armour).toBe(2);
  expect(older.client.api.rollables(older.client.actor("Fighter")).length).toBeGreaterThan(0);
  const results = ({ game }) => plain(game.tables.contents[0].results.contents.map(({ name }) => name));
  expect(results(older.client)).toEqual(results(now.client));
  expect(older.client.CONFIG.statusEffects.some(({ id }) => id === "rattled")).toBe(true);
  expect(older.table.writes).toEqual([]);
});

test("the GM's sweep stores everything in this format, before play, and a second finds nothing to do", async () => {
  const [older, now] = [await open(olderWorld(), "GM"), await open(current, "GM")];
  await Promise.all([swept(older.table), swept(now.table)]);
  expect(view(older.client)).toEqual(view(now.client));
  const stored = older.table.dump();
  expect(JSON.stringify({ ...stored, User: {} })).not.toMatch(new RegExp(`"old\\\\?":|"format\\\\?":${FORMAT - 1}`));
  expect(tokenIn(stored, "Goblin 2").delta.system.armour).toBe(2);
  for (const key of ["effectLists", "damageRows", "worldRulesets"])
    expect(JSON.parse(setting(stored, key).value)).toEqual(JSON.parse(setting(current, key).value));
  expect(older.client.notices).toEqual([]);

  expect((await open(stored, "GM")).table.writes).toEqual([]);
});

test("an update in the old shape changes its own field and no other, through each step in turn", async () => {
  const { table, client: gm } = await open(current, "GM");
  await swept(table);
  for (const [name, key] of [
    ["Fighter", "old"],
    ["Goblin 1", "older"],
  ]) {
    const before = plain(gm.actor(name).system.toObject());
    await gm.set(name, { [`system.${key}`]: 7 });
    expect(plain(table.writes.at(-1).data.system)).toEqual({ armour: 7 });
    await gm.set(name, { "system.damage": "1d12" });
    expect(plain(gm.actor(name).system.toObject())).toEqual({ ...before, armour: 7, damage: "1d12" });
  }
});

test("a card's migration takes the part of its data that v14 gives it during creation", async () => {
  const { client } = await open(current, "Player 1");
  const Card = client.CONFIG.ChatMessage.dataModels.card;
  expect([{}, { round: 2 }, { old: [] }].map((part) => plain(Card.migrateData(part)))).toEqual([
    {},
    { round: 2 },
    { log: [] },
  ]);
});

test("unlinked tokens that v14 leaves stale after the sweep keep their values, and take damage", async () => {
  const table = await openTable({ world: olderWorld(), systemDir, foundry: 14 });
  const [gm] = await sit(table, "GM");
  await swept(table);
  const before = gm.value("Goblin 2");
  await gm.api.applyDamage([gm.actor("Goblin 2")], 3);
  await expect.poll(() => gm.value("Goblin 2")).toBe(before - 1);
  const reloaded = await open(table.dump(), "GM");
  expect(view(gm)).toEqual(view(reloaded.client));
});

test("a token's old key, hidden by its base actor's new one, is back after the sweep", async () => {
  const world = olderWorld();
  named(world, "Goblin").system = structuredClone(named(current, "Goblin").system);
  const { table, client: one } = await open(world, "Player 1");
  expect(one.actor("Goblin 2").system.armour).not.toBe(2);
  await sit(table, "GM");
  await swept(table);
  expect(one.actor("Goblin 2").system.armour).toBe(2);
});

// Foundry may migrate a base actor before it lays a token's own data over it. See docs/compatibility.md.
test("no step changes an actor, so no token shows its base actor's value while it waits for the sweep", async () => {
  const { client } = await open(current, "Player 1");
  const types = Object.keys(client.CONFIG.Actor.dataModels);
  expect(types).toContain("npc");
  expect(STEPS.flatMap(Object.keys).filter((subject) => types.includes(subject))).toEqual([]);
});

test("a world that needs no migration is surveyed without building or copying any token's actor", async () => {
  const world = structuredClone(current);
  const [scene] = Object.values(world.Scene);
  const [_id, goblin] = ["elsewhere0000000", tokenIn(world, "Goblin 2")];
  const items = [{ ...Object.values(world.Item)[0], _id: "ownItem000000000" }];
  world.Scene[_id] = { ...scene, _id, active: false, tokens: [{ ...goblin, delta: { ...goblin.delta, items } }] };
  const { client: gm } = await open(world, "GM");
  const token = gm.game.scenes.get(_id).tokens.get(goblin._id);
  const [built, copied] = [vi.spyOn(token, "actor", "get"), vi.spyOn(token, "toObject")];
  await gm.sweep();
  expect([built.mock.calls, copied.mock.calls]).toEqual([[], []]);
});

test("an edit made before the sweep is kept by it", async () => {
  const { table, client: one } = await open(olderWorld(), "Player 1");
  await one.set("Fighter", { "system.armour": 9 });
  await sit(table, "GM");
  await swept(table);
  expect(named(table.dump(), "Fighter").system).toMatchObject({ format: FORMAT, armour: 9 });
});

test("a refused write is named, loses nothing, and is made at the next start", async () => {
  const table = await openTable({ world: olderWorld(), systemDir });
  const { _id } = tokenIn(current, "Goblin 2");
  table.refuseNext(({ type, data }) => type === "Token" && data._id === _id);
  const [gm] = await sit(table, "GM");
  await swept(table);
  expect(gm.notices.map(({ message }) => message).join()).toMatch(/Goblin 2 could not be saved/);
  expect(gm.actor("Goblin 2").system.armour).toBe(2);
  expect(named(table.dump(), "Fighter").system.format).toBe(FORMAT);

  const again = await open(table.dump(), "GM");
  await expect.poll(() => named(again.table.dump(), "Goblin").system.format).toBe(FORMAT);
  expect(again.client.actor("Goblin 2").system.armour).toBe(2);
});

test("the sweep leaves a later format alone, and does not renew a GM's lapsed mark on a card", async () => {
  const world = olderWorld();
  named(world, "Mage").system.format = FORMAT + 1;
  const card = world.ChatMessage[record.cards[0].id];
  Object.assign(card.system, { cleared: card.system.round });
  card._stats.lastModifiedBy = card.author;
  const { table } = await open(world, "GM");
  await swept(table);
  expect(named(table.dump(), "Mage")).toEqual(named(world, "Mage"));
  expect(table.source(`ChatMessage.${card._id}`).system).toMatchObject({ format: FORMAT, cleared: -1 });
});

/** The older world, with a finished card repeated until there are 250 more. */
function longLog() {
  const world = olderWorld();
  for (let index = 0; index < 250; index++) {
    const _id = String(index).padStart(16, "c");
    world.ChatMessage[_id] = { ...structuredClone(world.ChatMessage[record.cards[0].id]), _id };
  }
  return world;
}

test("the sweep writes a long log a hundred cards at a time", async () => {
  const table = await openTable({ world: longLog(), systemDir });
  const sizes = [];
  const connect = table.world.connect.bind(table.world);
  table.world.connect = (...args) => {
    const connection = connect(...args);
    const receive = (text) => {
      const { write } = JSON.parse(text);
      if (write?.type === "ChatMessage" && write.data.length > 1) sizes.push(write.data.length);
      connection.receive(text);
    };
    return { receive };
  };
  await sit(table, "GM");
  await swept(table);
  const cards = Object.values(table.dump().ChatMessage).filter(({ type }) => type === "card");
  expect([sizes.slice(0, 2), sizes.reduce((sum, size) => sum + size)]).toEqual([[100, 100], cards.length]);
  expect(cards.filter(({ system }) => system.format !== FORMAT)).toEqual([]);
});

test("a document that the server keeps refusing is named, and the rest of its batch is saved", async () => {
  const table = await openTable({ world: olderWorld(), systemDir });
  const { _id } = named(current, "Ranger");
  for (let tries = 0; tries < 2; tries++) table.refuseNext(({ uuid }) => uuid === `Actor.${_id}`);
  const [gm] = await sit(table, "GM");
  await swept(table);
  expect(gm.notices.map(({ message }) => message).join()).toMatch(/Ranger could not be saved/);
  const older = Object.values(table.dump().Actor).filter(({ system }) => system.format !== FORMAT);
  expect(older.map((actor) => actor._id)).toEqual([_id]);
});
