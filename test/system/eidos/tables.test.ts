import { expect, test } from "vitest";
import { openTable } from "../table.ts";

const [U, S, L, G, M, D] = ["Unhurt", "Shock", "Light wound", "Serious wound", "Mortal wound", "Instant death"];
const HOUSE = {
  "Damage table": [U, S, S, L, L, G],
  "Damage: rocky cliffs +2": [S, L, L, G, G, M],
  "Damage: gorse cliffs +1": [S, S, L, L, G, G],
  "Damage: other land −2": [U, U, U, S, S, L],
  "Damage: thrown down +1": [S, S, L, L, G, G],
  "Damage: dangerous coast +1": [S, S, L, L, G, G],
};
const TOTALS = [-1, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 20];
const TEN = ["death", "mortal", "serious", "light", "shock", "unhurt", "shock", "light", "serious", "mortal"].map(
  (result, index) => ({ min: index - 1, max: index - 1, result }),
);
const TWO = [
  { min: null, max: 4, result: "light" },
  { min: 5, max: null, result: "death" },
];

const pack = (client) => client.game.packs.get("tirada.eidos-tables");
const shipped = async (client, name) => (await pack(client).getDocuments()).find((one) => one._source.name === name);
const imported = async (gm, name) =>
  gm.RollTable.implementation.create(gm.game.tables.fromCompendium(await shipped(gm, name)));
const enter = (gm, rows) => gm.game.settings.set("tirada", "damageRows", rows ? { rows } : {});
const names = (results) => results.map(({ name }) => name).join(" & ");
const byTotal = (table) => TOTALS.map((total) => names(table.getResultsForRoll(total)));

async function byFace(client, table) {
  const drawn = [];
  for (const face of [1, 2, 3, 4, 5, 6]) {
    client.dice({ d6: [face] });
    drawn.push(names((await table.draw({ displayChat: false })).results));
  }
  return drawn;
}

async function start() {
  const table = await openTable({ table: "eidos" });
  return { table, gm: await table.join("GM") };
}

test("each damage table gives the house result at every face and total, in the compendium and imported", async () => {
  const { gm } = await start();
  expect(pack(gm).index.size).toBe(9);
  for (const [name, faces] of Object.entries(HOUSE)) {
    for (const table of [await shipped(gm, name), await imported(gm, name)]) {
      expect(table.name).toBe(`${name} (house rows)`);
      expect(await byFace(gm, table)).toEqual(faces);
      expect(byTotal(table)).toEqual([U, U, U, S, S, L, L, G, G, M, D, D]);
    }
  }
});

test.each([
  ["Event roll", ["coin", "object", "plant", "animal", "being", "Accident"]],
  ["Drifting by air", ["down.*highest", "down.*lowest", "Blown.*highest", "Blown.*lowest", "damage −1", "GM rules"]],
  ["Drifting by sea", ["control", "same Eido", "same Eido", "Carried", "GM rules", "GM rules"]],
])("%s has a result for each face, also once normalised", async (name, faces) => {
  const { gm } = await start();
  const copy = await imported(gm, name);
  await copy.normalize();
  for (const table of [await shipped(gm, name), copy]) {
    expect(await byFace(gm, table)).toEqual(faces.map((words) => expect.stringMatching(words)));
  }
});

test("entered rows reach every damage table at once, with one write, and the house rows come back", async () => {
  const { table, gm } = await start();
  const player = await table.join("Player 1");
  const copy = await imported(gm, "Damage: other land −2");
  await table.idle();
  const held = [copy, player.game.tables.get(copy.id), await shipped(player, "Damage: rocky cliffs +2")];
  const own = await gm.RollTable.create({ name: "Damage table", results: [{ name: "Ouch", range: [-1, 20] }] });
  const [before, stored] = [table.writes.length, copy.toObject()];

  await enter(gm, TEN);
  await table.idle();
  expect(table.writes.slice(before).map(({ type }) => type)).toEqual(["Setting"]);
  for (const each of held) expect(byTotal(each)).toEqual([D, M, G, L, S, U, S, L, G, M, M, M]);
  expect(await byFace(gm, copy)).toEqual([D, M, G, L, S, U]);
  expect([copy.name, copy.toObject()]).toEqual(["Damage: other land −2", stored]);
  expect(names(pack(player).index)).not.toContain("house");
  expect([own.name, names(own.results)]).toEqual(["Damage table", "Ouch"]);

  await enter(gm, TWO);
  await table.idle();
  for (const each of held) expect(names(each.results)).toBe(`${L} & ${D}`);
  await enter(gm, undefined);
  await table.idle();
  expect(await byFace(gm, copy)).toEqual(HOUSE["Damage: other land −2"]);
  expect(names(pack(player).index).match(/house rows/g)).toHaveLength(6);
});

test("the rows outlive the pack: a saved world follows them with the pack as it was built", async () => {
  const { table, gm } = await start();
  const { id } = await imported(gm, "Damage table");
  await enter(gm, TWO);
  const later = await (await openTable({ world: table.dump() })).join("GM", { lang: "gl" });
  const fresh = await shipped(later, "Damage table");
  expect(fresh._source.results).toHaveLength(6);
  for (const each of [fresh, later.game.tables.get(id)]) {
    expect([each.name, each.results.size]).toEqual(["Táboa de Dano", 2]);
    expect(names(each.getResultsForRoll(-1))).toBe(later.game.i18n.localize("TIRADA.travel.harm.light"));
  }
});

test("an imported damage table can be renamed, and sends edits of its rows to the settings", async () => {
  const { gm } = await start();
  const copy = await imported(gm, "Damage: rocky cliffs +2");
  const stored = copy.toObject();
  const [first] = copy.results;
  await copy.normalize();
  await first.update({ name: "Fine" });
  await first.delete();
  await copy.createEmbeddedDocuments("TableResult", [{ name: "More", range: [1, 1] }]);
  await copy.update({ name: copy.name, description: copy.description, results: [{ _id: first.id, name: "Fine" }] });
  expect(gm.notices.map(({ message }) => message)).toEqual(Array(5).fill(expect.stringContaining("from the settings")));
  expect(copy.toObject()).toEqual(stored);

  await copy.update({ name: "Cape <b>Fear</b>", replacement: false });
  expect(copy.name).toBe("Cape <b>Fear</b> (house rows)");
  await enter(gm, TEN);
  await copy.update({ sort: 5 });
  expect([copy.name, copy.toObject().results]).toEqual(["Cape <b>Fear</b>", stored.results]);
  expect(await byFace(gm, copy)).toEqual([S, U, S, L, G, M]);
  await copy.draw();
  expect(gm.game.messages.contents.at(-1).flavor).toBe("Cape &lt;b&gt;Fear&lt;/b&gt;");
});

test("a reworded result of the event table keeps the GM's words", async () => {
  const { table, gm } = await start();
  const copy = await imported(gm, "Event roll");
  await copy.getResultsForRoll(1)[0].update({ name: "A pearl" });
  const seen = (await table.join("Player 1", { lang: "gl" })).game.tables.get(copy.id);
  expect([1, 6].map((face) => names(seen.getResultsForRoll(face)))).toEqual(["A pearl", "Accidente"]);
});
