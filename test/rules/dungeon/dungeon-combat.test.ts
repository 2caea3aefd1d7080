import { describe, expect, test } from "vitest";
import { derive } from "../../../src/engine/card/derive.ts";
import { CardTable, character, gear, gm, npc, playerOf, refusalOf, type SheetSpec } from "../card-table.ts";

const [ana, bo] = [playerOf("Ana"), playerOf("Bo")];
const atOgre = { targets: ["Ogre"] };
const [SUCCESS, PARTIAL, MISS] = [
  [5, 5],
  [3, 4],
  [3, 3],
];
const bow = gear("bow", { weapon: "ranged" });

function fight(spec: SheetSpec = {}, dice: number[] = []) {
  const table = new CardTable(
    character("Ana", { damage: "1d8", ...spec }),
    character("Bo", { armour: 1, resources: { readiness: 3 } }),
    npc("Ogre", { armour: 1, damage: "1d10" }),
    npc("Rat", { resources: { hp: 3 } }),
  );
  table.dice = dice;
  return table;
}

describe("Melee", () => {
  test("on 10+ no damage is rolled or shown before the pick, and +1d6 lands once", () => {
    const table = fight({}, [5, 3, 7]);
    table.move("Ana", "dungeon.melee", SUCCESS, atOgre);
    expect(table.card().dice).toEqual([]);
    expect(derive(table.card()).lines.map(({ type }) => type)).not.toContain("damage");
    const press = { ask: "success", option: "press" };
    table.send(ana, press);
    expect(refusalOf(() => table.send(ana, press))).toBe("refusal.closed");
    expect(refusalOf(() => table.send(gm, { ...press, option: "avoid" }))).toBe("refusal.closed");
    expect([table.value("Ogre"), table.value("Ana")]).toEqual([9, 16]);
    table.pick(gm, "full");
    expect([table.value("Ogre"), table.value("Ana")]).toEqual([9, 9]);
  });

  test("avoiding the attack deals plain damage, and leaves nothing to wait for", () => {
    const table = fight({}, [5]);
    table.move("Ana", "dungeon.melee", SUCCESS, atOgre);
    table.pick(ana, "avoid");
    expect(table.value("Ogre")).toBe(12);
    expect(derive(table.card()).asks.filter(({ optional }) => !optional)).toEqual([]);
  });

  test("on 7-9 both blows land, the foe's only when the GM applies it", () => {
    const table = fight({}, [5, 4]);
    table.move("Ana", "dungeon.melee", PARTIAL, atOgre);
    expect(refusalOf(() => table.pick(ana, "full"))).toBe("refusal.gmOnly");
    table.pick(gm, "full");
    expect([table.value("Ogre"), table.value("Ana")]).toEqual([12, 12]);
  });

  test("each target gets its own roll, HP stops at 0, and undo gives back only what was lost", () => {
    const table = fight({}, [2, 8]);
    table.move("Ana", "dungeon.melee", PARTIAL, { targets: ["Ogre", "Rat"] });
    expect([table.value("Ogre"), table.value("Rat")]).toEqual([15, 0]);
    table.send(gm, { undo: "roll" });
    expect([table.value("Ogre"), table.value("Rat")]).toEqual([16, 3]);
  });

  test.each([
    ["advantage", 7],
    ["disadvantage", 12],
  ] as const)("%s rolls the main damage die twice, and adds the bonus die afterwards", (damageMode, hp) => {
    const table = fight({}, [2, 3, 7]);
    table.move("Ana", "dungeon.melee", SUCCESS, { ...atOgre, damageMode });
    table.pick(ana, "press");
    expect(table.value("Ogre")).toBe(hp);
  });

  test("picking again after an undo, which only the GM can make, reuses the dice", () => {
    const table = fight({}, [5, 3]);
    table.move("Ana", "dungeon.melee", SUCCESS, atOgre);
    const undo = table.pick(ana, "press");
    expect(refusalOf(() => table.send(ana, { undo }))).toBe("refusal.undoRevealed");
    table.send(gm, { undo });
    expect(table.value("Ogre")).toBe(16);
    table.pick(ana, "press");
    expect(table.value("Ogre")).toBe(9);
  });

  test("a miss marks 1 XP, which a shift of band takes back", () => {
    const table = fight({}, [5]);
    table.move("Ana", "dungeon.melee", MISS, atOgre);
    expect([table.value("Ana", "xp"), table.value("Ogre")]).toEqual([1, 16]);
    table.pick(gm, "partial");
    expect([table.value("Ana", "xp"), table.value("Ogre")]).toEqual([0, 12]);
  });

  test("a blank damage formula is refused, and spends nothing", () => {
    const table = fight({ damage: " ", resources: { readiness: 2 } });
    expect(refusalOf(() => table.move("Ana", "dungeon.melee", PARTIAL, atOgre))).toBe("formula.blank");
    expect([table.value("Ana", "readiness"), table.cards]).toEqual([2, []]);
  });
});

describe("damage", () => {
  test.each([
    ["5", "full", 7],
    ["5", "half", 9],
    ["5", "pierce", 5],
    ["5", "heal", 15],
    ["5", "none", 10],
    ["1", "full", 10],
    ["30", "full", 0],
    ["30", "heal", 16],
    ["-3", "heal", 10],
    ["-3", "pierce", 10],
  ])("%s applied as %s, at 10 of 16 HP and 2 armour, leaves %i", (formula, way, hp) => {
    const items = [gear("shield", { armour: 1 }), gear("packed mail", { armour: 2, equipped: false })];
    const table = fight({ armour: 1, items, resources: { hp: 10 } });
    table.harm(formula, ["Ana"]);
    table.pick(gm, way);
    expect(table.value("Ana")).toBe(hp);
  });
});

describe("Volley", () => {
  test("on 10+ the damage lands at once", () => {
    const table = fight({ items: [bow] }, [6]);
    table.move("Ana", "dungeon.volley", SUCCESS, atOgre);
    expect(table.value("Ogre")).toBe(11);
  });

  test.each([
    ["danger", 11, false],
    ["hardShot", 15, false],
    ["severalShots", 11, true],
  ])("on 7-9 the damage is rolled only after picking %s", (option, hp, empty) => {
    const table = fight({ items: [bow] }, [6, 2]);
    table.move("Ana", "dungeon.volley", PARTIAL, atOgre);
    expect(table.card().dice).toEqual([]);
    table.pick(ana, option);
    expect([table.value("Ogre"), table.sheet("Ana").items[0]?.system.empty]).toEqual([hp, empty]);
  });

  test.each([
    [1, { condition: "lost" }],
    [3, { quantity: 2, condition: "sound" }],
  ])("several shots lose one of %i thrown weapons", (quantity, left) => {
    const table = fight({ items: [gear("javelin", { weapon: "thrown", quantity })] }, [6]);
    table.move("Ana", "dungeon.volley", PARTIAL, atOgre);
    table.pick(ana, "severalShots");
    expect(table.sheet("Ana").items[0]?.system).toMatchObject({ ...left, empty: false });
  });

  test.each([
    ["ammunition", "allow", [gear("bow", { weapon: "ranged", empty: true })], 11],
    ["weapon", "allow", [], 11],
    ["weapon", "forbid", [], 16],
  ])("with no %s it waits for the GM, who may %s it", (_lack, ruling, items, hp) => {
    const table = fight({ items }, [6]);
    table.move("Ana", "dungeon.volley", SUCCESS, atOgre);
    expect([table.value("Ogre"), table.offers(ana)]).toEqual([16, []]);
    table.pick(gm, ruling);
    expect(table.value("Ogre")).toBe(hp);
  });
});

describe("Readiness", () => {
  test.each([
    [0, SUCCESS, 3],
    [0, PARTIAL, 1],
    [2, PARTIAL, 2],
    [2, SUCCESS, 3],
    [2, MISS, 2],
  ])("holding %i, a Defend of %j leaves %i", (readiness, faces, held) => {
    const table = fight({ resources: { readiness } });
    table.move("Ana", "dungeon.defend", faces);
    expect(table.value("Ana", "readiness")).toBe(held);
  });

  test.each(["melee", "volley"])("rolling %s loses it all, even on a miss", (move) => {
    const table = fight({ items: [bow], resources: { readiness: 3 } });
    table.move("Ana", `dungeon.${move}`, MISS, atOgre);
    expect(table.value("Ana", "readiness")).toBe(0);
  });

  test("a defender takes a ward's blow and halves it, rounding up before armour", () => {
    const table = fight();
    table.harm("7", ["Ana"], "Ogre");
    expect(refusalOf(() => table.pick(ana, "take Bo"))).toBe("refusal.notYours");
    table.pick(bo, "take Bo");
    table.pick(bo, "halve Bo");
    table.pick(gm, "full");
    expect([table.value("Ana"), table.value("Bo"), table.value("Bo", "readiness")]).toEqual([16, 13, 1]);
    expect(table.offers(bo)).toEqual([]);
  });

  test("striking back has disadvantage, costs 1, and is open once an attack", () => {
    const table = fight({}, [6, 3]);
    table.harm("7", ["Ana"], "Ogre");
    table.pick(bo, "strike Bo");
    expect([table.value("Ogre"), table.value("Bo", "readiness")]).toEqual([14, 2]);
    expect(table.offers(bo).map(({ option }) => option)).toEqual(["take Bo", "halve Bo", "draw Bo"]);
  });

  test("drawing attention costs 1 and leaves the blow where it was", () => {
    const table = fight();
    table.harm("7", ["Ana"], "Ogre");
    table.pick(bo, "draw Bo");
    table.pick(gm, "full");
    expect([table.value("Ana"), table.value("Bo", "readiness")]).toEqual([9, 2]);
  });

  test("a trap on oneself can only be halved, and only by someone with Readiness", () => {
    const table = fight();
    table.harm("7", ["Bo"]);
    expect([table.offers(bo).map(({ option }) => option), table.offers(ana)]).toEqual([["halve Bo"], []]);
  });
});
