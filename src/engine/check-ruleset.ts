// The way into the validator. A check has two steps: the shape, which follows from the fields, and then the sense.
import { addRuleset } from "./registry.ts";
import type { Ruleset } from "./ruleset.ts";
import { adoptMoves } from "./validation/adopt-moves.ts";
import { checkedCopy, checkShape } from "./validation/check-shape.ts";
import { under } from "./validation/fault.ts";
import { rulesetField } from "./validation/ruleset-fields.ts";
import { checkRulesetSense } from "./validation/ruleset-sense.ts";

/**
 * A copy of a rule set, or a `RulesError` that gives the path of what is wrong and what was expected. If its id has
 * been changed, its moves are renamed to match.
 * @example const mine = checkRuleset({ ...heist, id: "caper" });
 */
export function checkRuleset(value: unknown): Ruleset {
  const ruleset = checkedCopy<Ruleset>(rulesetField(), value);
  adoptMoves(ruleset);
  checkRulesetSense(ruleset);
  return ruleset;
}

/** The first step for a rule set that comes from code or from a world. Unlike a file's, it may have keys of its own. */
export function checkRulesetShape(value: unknown): Ruleset {
  return checkShape(rulesetField(), value, { extraKeys: true });
}

/**
 * Adds a rule set, with its moves. A faulty one throws a `RulesError` that gives the path, and adds nothing.
 * Register the effects and features that it uses first.
 * @example registerRuleset(readHomebrew(text).ruleset);
 */
export function checkAndRegisterRuleset(value: Ruleset): void {
  const ruleset = under(["ruleset"], () => checkRulesetShape(value));
  under(["ruleset"], () => checkRulesetSense(ruleset, "code"));
  addRuleset(ruleset);
}
