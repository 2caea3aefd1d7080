import type { Move } from "../../engine/move.ts";
import { rulesetOfMove } from "../../engine/registry.ts";
import type { Ruleset } from "../../engine/ruleset.ts";
import { say } from "../../engine/text.ts";
import "../../games/index.ts";
import { adoptMoves, withoutSources } from "./based-on.ts";
import { checkShape } from "./check-shape.ts";
import { fail, under } from "./fault.ts";
import { fileSchema, rulesetSchema, spellSchema } from "./file-schema.ts";
import { FILE_FORMAT, type Homebrew, type Spell } from "./homebrew.ts";
import { checkCount, isRecord } from "./limits.ts";
import { moveSchema } from "./move-schema.ts";
import { checkMoveSense } from "./move-sense.ts";
import { checkRulesetSense } from "./ruleset-sense.ts";
import { checkFormula, distinct } from "./sense.ts";

/** A copy of a move, or a `RulesError` that gives the path of what is wrong and what was expected. */
export function checkMove(value: unknown): Move {
  const move = checkShape(moveSchema, value);
  checkMoveSense(move, rulesetOfMove(move));
  return move;
}

/** As `checkMove`, for a rule set. The moves of a copy under a new id are renamed to match it. */
export function checkRuleset(value: unknown): Ruleset {
  const ruleset = checkShape(rulesetSchema, value);
  adoptMoves(ruleset);
  checkRulesetSense(ruleset);
  return ruleset;
}

export function checkSpell(value: unknown): Spell {
  const spell = checkShape(spellSchema, value);
  if (!spell.damage) return spell;
  checkFormula(["damage"], spell.damage);
  checkFormula(["greater", "damage"], spell.greater?.damage || undefined);
  return spell;
}

export function checkFormat(format: unknown): void {
  if (typeof format === "number" && format > FILE_FORMAT)
    fail(say("homebrew.newer", { format, known: FILE_FORMAT }), ["format"]);
}

/** Checks a whole file. Its moves may belong to its own rule set. */
export function checkFile(value: unknown): Homebrew {
  if (isRecord(value)) {
    checkFormat(value.format);
    const { moves, actions } = isRecord(value.ruleset) ? value.ruleset : {};
    const lists = [value.moves, value.spells, moves, actions].filter(Array.isArray);
    checkCount(lists.reduce((sum, list) => sum + list.length, 0));
  }
  const { format: _format, $schema: _schema, ...file } = checkShape(fileSchema, value);
  const { ruleset, moves = [], spells = [] } = file;
  if (ruleset) {
    adoptMoves(ruleset);
    under(["ruleset"], () => checkRulesetSense(ruleset));
  }
  distinct(["moves"], moves);
  moves.forEach((move, index) => {
    const own = (move.ruleset ?? move.basedOn ?? move.id).split(".")[0] === ruleset?.id;
    under(["moves", index], () => checkMoveSense(move, own ? ruleset : rulesetOfMove(move)));
  });
  spells.forEach((spell, index) => under(["spells", index], () => checkSpell(spell)));
  return withoutSources(file);
}
