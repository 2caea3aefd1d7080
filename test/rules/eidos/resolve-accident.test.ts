import { describe, expect, test } from "vitest";
import { checkRows, harmOdds, HOUSE_ROWS, rowAt } from "../../../src/games/eidos/rules/damage-rows.ts";
import { resolveAccident } from "../../../src/rules.ts";
import { refusalOf } from "../card-table.ts";

const SPECIES = ["solino", "rabuso", "mouro", "almuiuz", "marino", "oestrimio", "carcaman", "xenteCativa"];
const LAND = ["rockyCliffs", "gorseCliffs", "otherLand"];
const SEA = ["dangerousCoast", "calmCoast", "openSea"];

const only = (...effects) => ({ effects, damageModifier: null });
const hurt = (damageModifier, ...effects) => ({ effects, damageModifier });
const splash = (species) => (["oestrimio", "xenteCativa"].includes(species) ? ["seaDrift"] : []);

/** The page of nested cases, walked as a GM would. It shares nothing with the table in the code. */
const onLand = {
  foot({ species, eido, besideSea }) {
    if (species === "oestrimio") return eido === "otherLand" ? only() : only("airDrift");
    if (eido === "otherLand") return hurt(-2);
    const fall = besideSea ? ["fallInWater", ...splash(species)] : ["fallSeaward"];
    return hurt(eido === "rockyCliffs" ? 2 : 1, ...fall);
  },
  airDrift: () => hurt(1, "thrownDown"),
  mount: () => only("mountControl"),
  cart: () => only("cartBroken"),
};
const atSea = {
  airDrift: ({ species }) => only("fallInWater", ...splash(species)),
  swimming({ species, eido }) {
    if (species === "oestrimio") return only("drowning");
    if (eido === "dangerousCoast") return hurt(1);
    return species === "marino" ? only() : only("seaDrift");
  },
  seaDrift: () => only("drowning"),
  diving: ({ species }) => (species === "marino" ? only() : only("drowning")),
  mount: () => only("mountControl"),
  boat: () => only("boatDrift"),
  driftingBoat: ({ species }) => only("fallInWater", "boatLost", ...splash(species)),
  submarine: () => only("drowning"),
};

test("every species, Eido, way of travel and shore gives what the nested cases give", () => {
  const counts = { possible: 0, refused: 0 };
  for (const species of SPECIES)
    for (const eido of [...LAND, ...SEA])
      for (const travel of Object.keys({ ...onLand, ...atSea }))
        for (const besideSea of [false, true]) {
          const input = { species, eido, travel, besideSea };
          const walk = (LAND.includes(eido) ? onLand : atSea)[travel];
          counts[walk ? "possible" : "refused"]++;
          if (walk) expect(resolveAccident(input), JSON.stringify(input)).toEqual(walk(input));
          else expect(() => resolveAccident(input)).toThrow(`travel: "${travel}" cannot happen in the Eido "${eido}"`);
        }
  expect(counts).toEqual({ possible: 576, refused: 384 });
});

test.each(["species", "eido", "travel", "besideSea"])("a bad %s is named", (argument) => {
  const input = { species: "mouro", eido: "otherLand", travel: "foot", [argument]: "constructor" };
  expect(() => resolveAccident(input)).toThrow(
    expect.objectContaining({ name: "RulesError", message: expect.stringMatching(`^${argument}:`) }),
  );
});

test("changing a result leaves the table as it was", () => {
  const input = { species: "mouro", eido: "openSea", travel: "boat" };
  resolveAccident(input).effects.push("drowning");
  expect(resolveAccident(input).effects).toEqual(["boatDrift"]);
});

describe("the damage rows", () => {
  const rows = (...ends) => ends.map(([min, max]) => ({ min, max, result: "light" }));

  test("of the house cover every total from -1 up", () => {
    const results = [-1, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 40].map((total) => rowAt(HOUSE_ROWS, total).result);
    expect(results.join(" ")).toBe("unhurt unhurt unhurt shock shock light light serious serious mortal death death");
    expect(harmOdds(HOUSE_ROWS, 2)).toEqual({ shock: 1 / 6, light: 2 / 6, serious: 2 / 6, mortal: 1 / 6 });
  });

  test("are put in order, with their outer ends opened", () => {
    expect(checkRows(rows([4, 8], [-1, 3]))).toEqual(rows([null, 3], [4, null]));
  });

  test.each([
    ["rows.gap", rows([null, 1], [3, null])],
    ["rows.gap", rows([0, 8])],
    ["rows.gap", rows([null, 7])],
    ["rows.gap", []],
    ["rows.overlap", rows([null, 3], [3, null])],
    ["rows.overlap", rows([null, 3], [null, null])],
    ["rows.overlap", rows([null, null], [5, 6])],
    ["rows.backwards", rows([null, 3], [6, 4])],
    ["rows.notWhole", rows([null, 1.5], [2.5, null])],
    ["rows.noResult", [{ min: null, max: null, result: "scratch" }]],
  ])("are refused with %s: %j", (reason, given) => {
    expect(refusalOf(() => checkRows(given))).toBe(reason);
  });
});
