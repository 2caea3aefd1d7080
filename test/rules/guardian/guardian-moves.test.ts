import { describe, expect, test } from "vitest";
import { derive } from "../../../src/engine/card/derive.ts";
import { findRuleset, moveOdds, resolveMove } from "../../../src/rules.ts";
import { CardTable, character, gear, gm, npc, playerOf, refusalOf } from "../card-table.ts";

const ana = playerOf("Ana");
const hero = (name, spec = {}) => character(name, { ruleset: "guardian", marks: {}, ...spec });
const spell = (id, system = {}) => ({
  id,
  type: "spell",
  name: id,
  system: { memorised: true, mastered: true, read: true, damage: "", ...system },
});
const party = (members, pace = "fast", value = 0) => ({
  ...character("Party"),
  type: "party",
  system: {
    ...character("Party").system,
    members: Object.entries(members).map(([uuid, position]) => ({ uuid, position })),
    pace,
    clocks: { investigation: { name: "", value, max: 6, secret: false } },
  },
});
const faces = (total) => [Math.ceil(total / 2), Math.floor(total / 2)];
const options = (table, seat = ana) => table.offers(seat).map(({ option }) => option);
const states = (table, name = "Ana") => table.sheet(name).states.map(({ state }) => state);
const range = (sides) => Array.from({ length: sides }, (_, index) => index + 1);

describe("the roll", () => {
  const throws = {
    "2d10": range(10).flatMap((a) => range(10).map((b) => [a, b])),
    "1d20": range(20).map((a) => [a]),
    "2d6": range(6).flatMap((a) => range(6).map((b) => [a, b])),
  };
  const limits = { "2d10": [11, 16, 21], "1d20": [11, 16, 21], "2d6": [7, 10, 13] };

  test.each(Object.keys(throws))("every move has the right band and odds for every throw of %s", (dice) => {
    const [partial, success, critical] = limits[dice];
    const moves = findRuleset("guardian").moves;
    expect(moves).toHaveLength(11);
    for (const { id } of moves) {
      for (const modifier of [-3, 0, 5]) {
        const counts = {};
        for (const faces of throws[dice]) {
          const total = faces.reduce((a, b) => a + b) + modifier;
          const top = id === "guardian.fight" && total >= critical ? "critical" : "success";
          const band = total >= success ? top : total >= partial ? "partial" : "miss";
          expect(resolveMove({ move: id, dice, faces, modifier })).toMatchObject({ total, band });
          counts[band] = (counts[band] ?? 0) + 1;
        }
        for (const [band, chance] of Object.entries(moveOdds({ move: id, dice, modifier }))) {
          expect(chance).toBeCloseTo((counts[band] ?? 0) / throws[dice].length, 12);
        }
      }
    }
  });

  test("advantage adds a die and drops the lowest, on each kind of dice", () => {
    const move = "guardian.risk";
    expect(resolveMove({ move, mode: "advantage", faces: [2, 9, 7] }).kept).toEqual([9, 7]);
    expect(resolveMove({ move, mode: "disadvantage", dice: "1d20", faces: [18, 4] }).total).toBe(4);
  });

  test.each([
    ["fight", 17, "str", 3, ["push", "position", "unharmed"]],
    ["fight", 12, "dex", 1, ["precise", "position", "unharmed"]],
    ["fight", 22, "dex", 4, ["push", "precise", "position", "unharmed"]],
    ["fight", 9, "str", 0, []],
    ["cast", 16, "int", 2, ["keep", "greater"]],
    ["cast", 11, "int", 1, ["keep", "greater"]],
    ["deduce", 16, "int", 2, ["how", "when", "where", "why", "what", "who"]],
    ["risk", 12, "dex", 1, ["obstacle", "separated", "harmed", "worse"]],
    ["standFirm", 8, "con", 1, ["overcome", "grave"]],
  ])("%s at %i with %s gives %i of its legal options", (move, total, attribute, picks, options) => {
    const result = resolveMove({ move: `guardian.${move}`, faces: [1, 1], modifier: total - 2, attribute });
    expect(result).toMatchObject({ picks, options });
  });

  test("a second effort turns a partial into a success, and a miss still misses", () => {
    const band = (total) => resolveMove({ move: "guardian.chase", secondEffort: true, faces: faces(total) }).band;
    expect([band(10), band(11), band(16)]).toEqual(["miss", "success", "success"]);
  });
});

describe("Explore", () => {
  const mode = (members, pace, given, headgear?) => {
    const items = headgear ? [gear("hat", { headgear })] : [];
    const table = new CardTable(hero("Ana", { items }), hero("Bo"), party(members, pace));
    return table.prepare("Ana", "guardian.explore", { given }).roll.mode;
  };
  const [leading, trailing] = ["vanguard", "rearguard"].map((position) => ({ Ana: position, Bo: position }));

  test.each([
    [leading, "fast", "ahead", "", "advantage"],
    [leading, "fast", "behind", "", "normal"],
    [trailing, "fast", "behind", "", "advantage"],
    [{ Ana: "vanguard", Bo: "main" }, "fast", "ahead", "", "normal"],
    [trailing, "slow", "unknown", "", "advantage"],
    [trailing, "running", "unknown", "", "disadvantage"],
    [leading, "running", "ahead", "", "normal"],
    [leading, "slow", "ahead", "hood", "normal"],
    [leading, "running", "ahead", "hood", "disadvantage"],
    [leading, "slow", "ahead", "helm", "normal"],
    [leading, "fast", "unknown", "helm", "disadvantage"],
  ])("%j at pace %s, danger %s, wearing %j suggests %s", (members, pace, given, headgear, suggested) => {
    expect(mode(members, pace, given, headgear)).toBe(suggested);
  });

  test("the table overrules the suggestion", () => {
    const table = new CardTable(hero("Ana"), party({ Ana: "main" }, "running"));
    expect(table.prepare("Ana", "guardian.explore", { mode: "advantage" }).roll.mode).toBe("advantage");
  });

  test("a hit ticks the clock, a miss does not, and the GM is told when it fills", () => {
    const table = new CardTable(hero("Ana"), party({ Ana: "main" }, "fast", 5));
    const clock = () => table.sheet("Party").system.clocks.investigation.value;
    table.move("Ana", "guardian.explore", faces(9));
    expect(clock()).toBe(5);
    table.move("Ana", "guardian.explore", faces(16));
    expect(clock()).toBe(6);
    expect(derive(table.card()).asks.find(({ secret }) => secret).prompt).toMatchObject({ key: "clock.full" });
  });

  test("with no party it still rolls, and offers to make one", () => {
    const table = new CardTable(hero("Ana"));
    table.move("Ana", "guardian.explore", faces(16));
    expect(options(table, gm)).toContain("party");
  });
});

describe("Chase and Stand firm", () => {
  test.each([
    ["flee", 16, ["fatigued"]],
    ["pursue", 16, []],
    ["pursue", 12, ["fatigued"]],
    ["flee", 5, ["fatigued"]],
  ])("%s at %i leaves %j, and calls for nothing", (given, total, left) => {
    const table = new CardTable(hero("Ana"));
    table.move("Ana", "guardian.chase", faces(total), { given });
    expect(states(table)).toEqual(left);
    expect(options(table)).not.toContain("roll");
  });

  test("a chase must say which side one is on", () => {
    expect(refusalOf(() => new CardTable(hero("Ana")).prepare("Ana", "guardian.chase"))).toBe("refusal.setup");
  });

  test("a second Fatigued calls for Stand firm, at -1 for each level and each other state", () => {
    const table = new CardTable(hero("Ana", { states: ["fatigued", "paralysed"] }));
    table.move("Ana", "guardian.chase", faces(5), { given: "flee" });
    expect(options(table)).toEqual(["roll"]);
    const { modifiers } = table.prepare("Ana", "guardian.standFirm").roll;
    expect(modifiers.map(({ value }) => value)).toEqual([0, -2, -1]);
  });

  test("gear is damaged, then lost, and never deleted", () => {
    const table = new CardTable(hero("Ana", { items: [gear("lute", {})] }));
    for (const condition of ["damaged", "lost"]) {
      table.move("Ana", "guardian.standFirm", faces(12));
      table.pick(ana, "damaged");
      table.pick(ana, "lute");
      expect(table.sheet("Ana").items[0].system.condition).toBe(condition);
    }
  });

  test("a major consequence stays used after its state is cleared, and death waits for a confirmation", () => {
    const table = new CardTable(hero("Ana"));
    const left = [];
    for (const pick of ["incapacitated", "unconscious", "dead"]) {
      table.sheet("Ana").states = [];
      table.move("Ana", "guardian.standFirm", faces(8));
      table.pick(ana, "grave");
      left.push(options(table));
      table.pick(ana, pick);
    }
    expect(left).toEqual([["incapacitated", "unconscious", "dead"], ["unconscious", "dead"], ["dead"]]);
    expect(states(table)).toEqual([]);
    table.pick(ana, "confirm");
    expect(states(table)).toEqual(["dead"]);
  });
});

describe("spells", () => {
  const memorised = (table) => table.sheet("Ana").items.map(({ system }) => system.memorised);

  test.each([
    [16, ["duration"], true],
    [12, ["keep"], true],
    [12, ["greater", "targets"], false],
    [8, [], false],
  ])("a %i with %j leaves the spell memorised: %s", (total, picks, kept) => {
    const table = new CardTable(hero("Ana", { items: [spell("mist")] }));
    table.move("Ana", "guardian.cast", faces(total));
    for (const pick of picks) table.pick(ana, pick);
    expect(memorised(table)).toEqual([kept]);
  });

  test("greater damage adds its die only once it is picked", () => {
    const items = [spell("spark", { damage: "1d6", greater: { damage: "1d4" } })];
    const table = new CardTable(hero("Ana", { items }), npc("Wolf", { resources: { hp: 12 } }));
    table.move("Ana", "guardian.cast", faces(12), { targets: ["Wolf"] });
    table.pick(ana, "greater");
    table.dice = [5, 3];
    table.pick(ana, "damage");
    expect(table.value("Wolf")).toBe(4);
  });

  test("an unmastered spell suggests disadvantage, and an unmemorised one is objected to", () => {
    const table = new CardTable(hero("Ana", { items: [spell("mist", { mastered: false, memorised: false })] }));
    const start = table.prepare("Ana", "guardian.cast");
    expect([start.roll.mode, start.objections[0].key]).toEqual(["disadvantage", "objection.unmemorised"]);
  });

  test("memorising past the limit is refused, and the GM can allow it", () => {
    const items = ["mist", "spark"].map((id) => spell(id, { memorised: false }));
    const table = new CardTable(hero("Ana", { attributes: { int: 1 }, items }));
    table.move("Ana", "guardian.rest");
    expect(refusalOf(() => table.pick(ana, "memorise"))).toBe("objection.limit");
    expect(refusalOf(() => table.pick(ana, "anyway"))).toBe("refusal.gmOnly");
    table.pick(gm, "anyway");
    expect(memorised(table)).toEqual([true, true]);
  });

  test("a long rest offers to clear Fatigued and Exhausted, and no other state", () => {
    const table = new CardTable(hero("Ana", { states: ["fatigued", "exhausted", "paralysed"] }));
    table.move("Ana", "guardian.rest");
    table.pick(ana, "take");
    expect(states(table)).toEqual(["paralysed"]);
  });
});

test("Unconscious takes no modifier of any kind, and leaves the carried bonus unspent", () => {
  const table = new CardTable(hero("Ana", { carried: [{ id: "luck", source: "Luck", bonus: 2 }] }));
  table.move("Ana", "guardian.unconscious", faces(10), { bonus: 3, mode: "advantage" });
  expect(options(table)).toEqual(["survive", "die"]);
  expect(table.sheet("Ana").system.carried).toHaveLength(1);
});

test("the GM takes a listed move or writes one, and a blank one is refused", () => {
  const table = new CardTable(hero("Ana"));
  table.move("Ana", "guardian.deduce", faces(4));
  expect(options(table)).toEqual([]);
  expect(options(table, gm)).toEqual(expect.arrayContaining(["sprung", "clumsy", "own"]));
  expect(refusalOf(() => table.pick(gm, "own", { text: " " }))).toBe("refusal.noText");
  table.pick(gm, "own", { text: "The floor gives way" });
  expect(JSON.stringify(derive(table.card()).lines)).toContain("The floor gives way");
});
