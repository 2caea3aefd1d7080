import { expect, test } from "vitest";
import {
  checkRuleset,
  findRuleset,
  registerEffectKind,
  registerRuleset,
  RulesError,
  shippedRulesets,
} from "../../src/rules.ts";

const sound = {
  id: "heist",
  attributes: ["cool"],
  attributeRange: [0, 3],
  resources: [{ id: "cash", start: 0 }],
  states: [],
  scales: [{ dice: "1d12", bands: [{ id: "miss" }, { id: "success", from: 9 }] }],
  moves: [],
};
const withMove = (move) => ({ moves: [{ id: "heist.bribe", ...move }] });
const withEffect = (effect) => withMove({ bands: { miss: { effects: [effect] } } });

test("the shipped rule sets pass the check that a module's must", () => {
  for (const ruleset of shippedRulesets) expect(checkRuleset(ruleset)).toEqual(ruleset);
});

test.each([
  [{ id: "a.b" }, "ruleset.id: Expected an id"],
  [{ id: "dungeon" }, "already registered"],
  [{ states: undefined }, "ruleset.states: Expected a list"],
  [{ attributeRange: [1] }, "ruleset.attributeRange: Expected a length of at least 2"],
  [{ resources: [null] }, "ruleset.resources[0]: Expected a set of fields"],
  [{ health: "hp" }, "ruleset.health: Expected cash"],
  [{ scales: [{ dice: "lots", bands: [{ id: "a" }] }] }, "ruleset.scales[0].dice"],
  [{ scales: [{ dice: "d6", bands: [{ id: "a" }, { id: "b", from: 4 }, { id: "c", from: 4 }] }] }, "bands[2].from"],
  [withMove({ id: "bribe" }), "ruleset.moves[0].id: Expected an id that starts with “heist.”"],
  [withMove({ adds: ["hot"] }), "ruleset.moves[0].adds[0]: Expected cool"],
  [withMove({ bands: { partial: {} } }), "ruleset.moves[0].bands.partial: Expected one of miss, success"],
  [withMove({ pick: { count: 1 } }), "ruleset.moves[0].pick.from"],
  [withEffect({ type: "damage" }), "bands.miss.effects[0].type"],
  [withEffect({ type: "custom" }), "bands.miss.effects[0].kind"],
  [
    withEffect({ type: "each", then: { effects: [{ type: "resource", resource: "gold" }] } }),
    "then.effects[0].resource",
  ],
])("a malformed rule set is refused by its path, and adds nothing: %j", (fault, message) => {
  const register = () => registerRuleset({ ...sound, ...fault });
  expect(register).toThrow(RulesError);
  expect(register).toThrow(message);
  expect(findRuleset("heist")).toBeUndefined();
});

test("a kind of effect needs an unused id with its module's name, and both functions", () => {
  const kind = { id: "test.mend", describe: () => "", steps: () => [] };
  expect(() => registerEffectKind({ ...kind, id: "mend" })).toThrow("kind.id");
  expect(() => registerEffectKind({ ...kind, steps: [] })).toThrow("kind.steps: expected a function");
  registerEffectKind(kind);
  expect(() => registerEffectKind(kind)).toThrow("an unused id");
});
