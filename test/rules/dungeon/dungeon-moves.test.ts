import { describe, expect, test } from "vitest";
import { derive } from "../../../src/engine/card/derive.ts";
import { CardTable, character, gear, gm, playerOf, refusalOf, type SheetSpec } from "../card-table.ts";

const [ana, bo] = [playerOf("Ana"), playerOf("Bo")];
const attributes = { str: 2, dex: 1, con: 3, int: -1, wis: -2, cha: -3 };
const bonds = ["Bo saved me.", "I owe Bo a horse.", "Boris lies."].map((text) => ({ id: text, with: "", text }));
const ADDS = { melee: 2, volley: 1, defend: 3, defyDanger: 2, persuade: -3, examine: -2, recall: -1, aid: 2 };

function party(spec: SheetSpec = {}) {
  const table = new CardTable(character("Ana", spec), character("Bo", { states: ["weakened", "dazed", "miserable"] }));
  table.spareDie = () => 1;
  return table;
}

const rollOn = (table: CardTable) => derive(table.card()).lines.find((line) => line.type === "roll");

describe.each(Object.entries(ADDS))("%s", (name, adds) => {
  const items = [gear("bow", { weapon: "ranged" })];

  test.each([2, 0, -2])("adds its own modifier and a carried %i, which it uses up", (bonus) => {
    const table = party({ attributes, bonds, items, carried: [{ id: "c", source: "[Fatigado] half-blind", bonus }] });
    table.move("Ana", `dungeon.${name}`, [3, 4], { ally: "Bo" });
    expect(rollOn(table)?.total).toBe(7 + adds + bonus);
    expect(table.sheet("Ana").system.carried.map(({ id }) => id)).not.toContain("c");
  });

  test("marks 1 XP on a miss, and none on a hit", () => {
    const table = party({ items });
    for (const faces of [
      [3, 3],
      [3, 4],
      [6, 6],
    ]) {
      table.move("Ana", `dungeon.${name}`, faces, { ally: "Bo" });
      expect(table.value("Ana", "xp")).toBe(1);
    }
  });
});

test.each([
  ["weakened", ["str", "dex"]],
  ["dazed", ["int", "wis"]],
  ["miserable", ["con", "cha"]],
])("being %s hinders %j and no other approach", (state, hindered) => {
  const table = party({ attributes, states: [state] });
  for (const [attribute, value] of Object.entries(attributes)) {
    const { roll } = table.prepare("Ana", "dungeon.defyDanger", { attribute });
    expect([roll?.modifiers[0]?.value, roll?.mode]).toEqual([
      value,
      hindered.includes(attribute) ? "disadvantage" : "normal",
    ]);
  }
});

test("two sources of advantage roll one extra die, shown as dropped, and one debility cancels both", () => {
  const table = party({ states: ["weakened"], carried: [{ id: "c", source: "Rested", mode: "advantage" }] });
  expect(table.prepare("Ana", "dungeon.melee", { mode: "advantage" }).roll?.mode).toBe("normal");
  table.move("Ana", "dungeon.recall", [5, 1, 6], { mode: "advantage" });
  expect(rollOn(table)).toMatchObject({
    total: 11,
    dice: [{ dropped: false }, { face: 1, dropped: true }, { dropped: false }],
  });
  table.move("Ana", "dungeon.recall", [5, 1], { mode: "normal", bonus: 0 });
  expect(rollOn(table)?.total).toBe(6);
});

test.each([
  ["melee", { attribute: "luck" }, "attribute"],
  ["melee", { attribute: "cha" }, "wrongAttribute"],
  ["melee", { item: "wand" }, "weapon"],
  ["recall", { bonus: 1.5 }, "bonus"],
  ["aid", {}, "noAlly"],
  ["aid", { ally: "Ana" }, "self"],
  ["advance", {}, "cost"],
  ["supplies", {}, "cost"],
  ["camp", {}, "cost"],
])("%s with %j, 4 XP and no Supplies is refused for its %s", (name, choices, reason) => {
  const table = party({ resources: { xp: 4, supplies: 0 } });
  expect(refusalOf(() => table.prepare("Ana", `dungeon.${name}`, choices))).toBe(`refusal.${reason}`);
});

test.each([
  [
    [6, 6],
    ["next", "power", "useful"],
  ],
  [[4, 4], ["next"]],
])("Examine on %j asks %j, and its advantage waits until it is chosen", (faces, questions) => {
  const table = party();
  table.move("Ana", "dungeon.examine", faces);
  for (const option of questions) {
    table.pick(ana, option);
    expect(table.offers(ana).map((offer) => offer.option)).not.toContain(option);
  }
  expect(table.offers(ana)).toEqual([]);
  table.move("Ana", "dungeon.recall", [4, 4]);
  table.move("Ana", "dungeon.recall", [1, 4, 4], { carried: table.sheet("Ana").system.carried.map(({ id }) => id) });
  expect([rollOn(table)?.total, table.sheet("Ana").system.carried]).toEqual([8, []]);
});

test.each([
  [[6, 6], "advantage", "advantage", ["advantage"]],
  [[6, 6], "more", "normal", ["more"]],
  [[4, 4], "advantage", "advantage", ["sharedRisk", "advantage"]],
])("Aid on %j lets only the GM pick %s, which joins the ally's next roll", (faces, option, mode, notes) => {
  const table = party();
  table.move("Bo", "dungeon.aid", faces, { ally: "Ana" });
  expect(refusalOf(() => table.pick(bo, option))).toBe("refusal.gmOnly");
  table.pick(gm, option);
  const { roll } = table.prepare("Ana", "dungeon.recall");
  expect(roll?.mode).toBe(mode);
  expect(roll?.modifiers.slice(1)).toMatchObject(
    notes.map((note) => ({ source: { args: { name: "Bo", text: { key: `dungeon.aid.note-${note}` } } } })),
  );
});

test.each([
  ["heal", 4, 9, true],
  ["heal", 14, 16, true],
  ["restock", 4, 4, false],
])("one use of Supplies to %s takes %i HP to %i", (option, hp, after, empty) => {
  const table = party({ resources: { hp }, items: [gear("bow", { weapon: "ranged", empty: true })] });
  table.move("Ana", "dungeon.supplies");
  table.pick(ana, option);
  expect([table.value("Ana"), table.value("Ana", "supplies"), table.sheet("Ana").items[0]?.system.empty]).toEqual([
    after,
    2,
    empty,
  ]);
});

test("camp costs one use, everyone picks one comfort, and an extra use buys a second", () => {
  const table = party({ resources: { hp: 3 } });
  table.move("Ana", "dungeon.camp");
  table.pick(ana, "heal");
  table.pick(bo, "recover");
  expect(refusalOf(() => table.send(bo, { ask: "move/1/1", option: "prepare" }))).toBe("refusal.closed");
  expect([table.value("Ana"), table.sheet("Bo").states, table.value("Bo", "supplies")]).toEqual([11, [], 3]);
  table.pick(bo, "take");
  table.pick(bo, "prepare");
  expect([table.value("Ana", "supplies"), table.value("Bo", "supplies"), table.offers(bo)]).toEqual([2, 2, []]);
  expect(table.prepare("Bo", "dungeon.recall").roll?.mode).toBe("advantage");
});

test("5 XP buy +1 to an attribute below +3, or a new move", () => {
  const table = party({ attributes, resources: { xp: 11 } });
  table.move("Ana", "dungeon.advance");
  table.pick(ana, "attribute");
  expect(table.offers(ana).map(({ option }) => option)).toEqual(["str", "dex", "int", "wis", "cha"]);
  table.pick(ana, "str");
  table.move("Ana", "dungeon.advance");
  table.pick(ana, "move");
  expect([table.sheet("Ana").system.attributes, table.value("Ana", "xp")]).toEqual([{ ...attributes, str: 3 }, 1]);
});
