import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { waysIn } from "../../../src/games/eidos/rules/accidents.ts";
import { EIDOS, SPECIES } from "../../../src/games/eidos/rules/eidos.ts";
import { outlookOf } from "../../../src/games/eidos/rules/explain.ts";
import { prepareTravel } from "../../../src/games/eidos/rules/travel-start.ts";
import { situationOf } from "../../../src/games/eidos/rules/traveller.ts";
import { woundsOf } from "../../../src/games/eidos/rules/wounds.ts";
import { derive } from "../../../src/engine/card/derive.ts";
import { CardTable, character, gm, playerOf, refusalOf } from "../card-table.ts";
import { traveller } from "./traveller.ts";

const me = playerOf("T");
const HORSE = { kind: "mount", animal: "horse" };
const DOLPHIN = { kind: "mount", animal: "dolphin" };

function seat(spec) {
  const table = new CardTable(traveller("T", spec), traveller("Friend", { way: "boat", eido: "calmCoast" }));
  table.characters = () => table.sheets;
  const post = (kind, dice) => {
    table.dice = dice;
    table.post(prepareTravel(kind, table.sheet("T")));
    return table;
  };
  return Object.assign(table, {
    turn: (...dice) => post("turn", dice),
    accident: (...dice) => post("accident", dice),
    options: (who = me) => table.offers(who).map(({ option }) => option),
    now() {
      const { travel, eido } = situationOf(table.sheet("T"));
      const others = table.sheet("T").states.flatMap(({ state }) => (state === "drifting" ? [] : [state]));
      const wounds = Object.entries(woundsOf(table.sheet("T"))).flatMap(([id, n]) => (n ? [`${n} ${id}`] : []));
      const spoilt = table
        .sheet("T")
        .items.flatMap(({ system }) => (system.condition === "sound" ? [] : system.condition));
      return [travel, eido, ...others, ...wounds, ...spoilt].join(", ");
    },
  });
}

describe("a turn", () => {
  test.each([1, 2, 3, 4, 5])("with an event of %i prompts the GM, and changes nothing", (face) => {
    const table = seat().turn(face);
    expect([table.options(), table.options(gm), table.card().ledger.flatMap(({ changes }) => changes)]).toEqual([
      [],
      ["done"],
      [],
    ]);
  });

  test("in shock is the last of it, unless it brings shock again", () => {
    const table = seat().turn(6, 4);
    expect(table.now()).toBe("foot, otherLand, shock");
    expect(table.turn(6, 5).now()).toBe("foot, otherLand, shock");
    expect(table.turn(1).now()).toBe("foot, otherLand");
  });

  test("in a Lar rolls nothing, converts the wounds and heals one. They convert back on leaving", () => {
    const table = seat({ lar: true, wounds: { light: 1, serious: 1, mortal: 1 } });
    expect(table.turn().now()).toBe("foot, otherLand, 15 light");
    expect(table.turn().now()).toBe("foot, otherLand, 14 light");
    table.sheet("T").system.lar = false;
    expect(table.turn(1).now()).toBe("foot, otherLand, 2 light, 4 serious");
  });

  test.each([
    ["travel.impossible", traveller("T", { way: "swimming" })],
    ["travel.isDead", traveller("T", { states: ["dead"] })],
    ["travel.notTraveller", character("T")],
  ])("is refused with %s", (reason, sheet) => {
    expect(refusalOf(() => prepareTravel("turn", sheet))).toBe(reason);
  });
});

describe("wounds", () => {
  test("three light make a serious one, and undo gives the two back", () => {
    const table = seat({ wounds: { light: 2 } }).accident(6);
    expect(table.now()).toBe("foot, otherLand, 1 serious");
    table.send(gm, { undo: "roll" });
    expect(table.now()).toBe("foot, otherLand, 2 light");
  });

  test("a third serious one immobilises", () => {
    const table = seat({ eido: "rockyCliffs", wounds: { serious: 2 } }).accident(4);
    expect(JSON.stringify(derive(table.card()).lines)).toContain("travel.immobile");
  });

  test.each([
    ["dies", "foot, otherLand, dead"],
    ["spared", "foot, otherLand"],
  ])("instant death waits for a confirmation: %s", (option, after) => {
    const table = seat();
    table.dice = [1];
    table.post(prepareTravel("accident", table.sheet("T"), [{ min: null, max: null, result: "death" }]));
    expect([table.now(), table.options()]).toEqual(["foot, otherLand", ["dies"]]);
    table.pick(gm, option);
    expect(table.now()).toBe(after);
  });
});

test.each([
  [{ eido: "rockyCliffs" }, [2], ["gorseCliffsBesideSea"], "foot, gorseCliffs, 1 light"],
  [{ eido: "gorseCliffs", besideSea: true }, [1], ["calmCoast"], "swimming, calmCoast, shock"],
  [{ eido: "rockyCliffs", besideSea: true, species: "xenteCativa" }, [6], ["openSea"], "seaDrift, openSea, 1 mortal"],
  [{ eido: "rockyCliffs", species: "oestrimio" }, [], [], "airDrift, rockyCliffs"],
  [{ way: "airDrift" }, [3], [], "foot, otherLand, 1 light"],
  [{ way: "airDrift", eido: "openSea" }, [], [], "swimming, openSea"],
  [{ way: "swimming", eido: "dangerousCoast" }, [5], [], "swimming, dangerousCoast, 1 serious"],
  [{ way: "diving", eido: "openSea" }, [], [], "diving, openSea, drowning"],
  [{ way: "boat", eido: "openSea", ride: { kind: "boat" } }, [], [], "driftingBoat, openSea"],
  [{ way: "driftingBoat", eido: "openSea", ride: { kind: "boat" } }, [], [], "swimming, openSea, lost"],
  [{ way: "cart", ride: { kind: "cart", animal: "ox" } }, [], ["foot"], "foot, otherLand, damaged"],
  [{ way: "cart", ride: { kind: "cart", animal: "ox" } }, [], ["mount"], "mount, otherLand, damaged"],
  [{ way: "mount", ride: HORSE }, [3, 3], [], "mount, otherLand"],
  [{ way: "mount", ride: HORSE, animals: [{ kind: "horse", modifier: 1 }] }, [2, 3], [], "mount, otherLand"],
  [{ way: "mount", ride: HORSE }, [2, 3, 6], [], "foot, otherLand, 1 light, lost"],
  [{ way: "mount", ride: HORSE, states: ["shock"] }, [1], [], "foot, otherLand, shock, lost"],
  [{ way: "mount", ride: HORSE, eido: "gorseCliffs" }, [1, 2, 3], ["otherLand"], "foot, otherLand, 1 light, lost"],
  [{ way: "mount", ride: HORSE, eido: "dangerousCoast" }, [1, 2, 3], [], "swimming, dangerousCoast, 1 light, lost"],
  [{ way: "mount", ride: HORSE, eido: "calmCoast" }, [1, 2], [], "swimming, calmCoast, lost"],
  [{ way: "mount", ride: DOLPHIN, eido: "openSea", species: "oestrimio" }, [1, 2], [], "seaDrift, openSea, lost"],
  [{ way: "mount", ride: { ...HORSE, flies: true } }, [1, 2, 3], [], "foot, otherLand, 1 light, lost"],
  [{ way: "mount", ride: { ...HORSE, flies: true }, species: "oestrimio" }, [1, 2], [], "airDrift, otherLand, lost"],
])("an accident of %j, with %j and %j, leaves %s", (spec, dice, picks, after) => {
  const table = seat(spec).accident(...dice);
  for (const option of picks) table.pick(me, option);
  expect([table.now(), table.dice, table.options()]).toEqual([after, [], []]);
});

const [AIR, SEA] = [{ way: "airDrift" }, { way: "seaDrift", eido: "calmCoast" }];

test.each([
  [AIR, [1], ["gorseCliffs"], "foot, gorseCliffs"],
  [AIR, [2], ["openSea"], "seaDrift, openSea"],
  [AIR, [3], ["openSea"], "airDrift, openSea"],
  [AIR, [4], ["rockyCliffs"], "airDrift, rockyCliffs"],
  [AIR, [5, 5], [], "foot, otherLand, 1 light"],
  [{ ...AIR, eido: "openSea" }, [5], [], "seaDrift, openSea"],
  [AIR, [6], ["ends"], "foot, otherLand"],
  [SEA, [1], [], "swimming, calmCoast"],
  [{ ...SEA, species: "xenteCativa" }, [1], [], "seaDrift, calmCoast"],
  [{ ...SEA, species: "xenteCativa", way: "driftingBoat" }, [1], [], "boat, calmCoast"],
  [SEA, [2], [], "seaDrift, calmCoast"],
  [SEA, [3], [], "seaDrift, calmCoast"],
  [SEA, [4], ["otherLand"], "foot, otherLand"],
  [SEA, [4], ["openSea"], "seaDrift, openSea"],
  [SEA, [5], ["stays"], "seaDrift, calmCoast"],
  [SEA, [6], ["moves", "openSea"], "seaDrift, openSea"],
])("a drift of %j, with %j and %j, leaves %s, and the event follows", (spec, dice, picks, after) => {
  const table = seat(spec).turn(...dice, 1);
  for (const option of picks) table.pick(gm, option);
  expect([table.now(), table.dice, table.options(gm)]).toEqual([after, [], ["done"]]);
});

test("the accident after a drift is that of the new Eido, and undoing the answer takes it back", () => {
  const table = seat(AIR).turn(1, 6, 2);
  const answer = table.pick(me, "rockyCliffs");
  expect(table.now()).toBe("foot, rockyCliffs, 1 light");
  table.send(gm, { undo: answer });
  table.pick(me, "gorseCliffs");
  expect(table.now()).toBe("foot, gorseCliffs, shock");
});

describe("a drowning traveller", () => {
  test("can be rescued by a companion, and not by themselves", () => {
    const table = seat(SEA).accident();
    expect([table.options(), table.options(playerOf("Friend"))]).toEqual([[], ["Friend"]]);
    table.pick(playerOf("Friend"), "Friend");
    table.pick(me, "boat");
    expect(table.now()).toBe("boat, calmCoast");
  });

  test("dies after their next turn, once that is confirmed", () => {
    const table = seat(SEA).accident().turn();
    expect([table.now(), table.options()]).toEqual(["seaDrift, calmCoast, drowning", ["dies"]]);
    table.pick(me, "dies");
    expect([table.now(), table.offers(gm, 0)]).toEqual(["seaDrift, calmCoast, dead", []]);
  });

  test("cannot die on one card after a rescue on the other", () => {
    const table = seat(SEA).accident().turn();
    table.send(gm, { ask: "rescue", option: "rescued" }, 0);
    expect(table.options(gm)).toEqual([]);
  });
});

test("the outlook of a rider counts the chance of keeping control", () => {
  const sheet = traveller("T", { way: "mount", ride: HORSE, eido: "gorseCliffs" });
  const { losesControl, odds } = outlookOf(prepareTravel("accident", sheet));
  expect(losesControl).toBe(15 / 36);
  expect(odds.unhurt).toBeCloseTo(21 / 36);
  for (const harm of ["shock", "light", "serious"]) expect(odds[harm]).toBeCloseTo(5 / 36);
});

test("any run of turns leaves a possible situation, and undoing them restores the start", () => {
  const spec = fc.constantFrom(...EIDOS).chain((eido) =>
    fc.record({
      eido: fc.constant(eido),
      way: fc.constantFrom(...waysIn(eido)),
      species: fc.constantFrom(...SPECIES),
      besideSea: fc.boolean(),
      ride: fc.constantFrom(
        eido === "openSea" ? DOLPHIN : HORSE,
        { ...HORSE, flies: true },
        { kind: "boat" },
        { kind: "cart", animal: "ox" },
      ),
    }),
  );
  const property = fc.property(spec, fc.infiniteStream(fc.noBias(fc.nat(999))), (given, numbers) => {
    const table = seat(given);
    const before = structuredClone(table.sheet("T"));
    table.spareDie = () => Math.min(6, (numbers.next().value % 9) + 1);
    for (let turns = 0; turns < 6 && !table.now().includes("dead"); turns++) {
      table.turn();
      for (let open = table.offers(); open.length; open = table.offers()) {
        table.send(gm, open[numbers.next().value % open.length]);
      }
    }
    for (let index = table.cards.length - 1; index >= 0; index--) table.send(gm, { undo: "roll" }, index);
    expect(table.sheet("T")).toEqual(before);
  });
  fc.assert(property, { seed: 5, numRuns: 200 });
});
