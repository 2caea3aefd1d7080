// The entry of `tirada/rules`. The system imports each file directly, so that players never load the homebrew readers.
export { resolveAccident, type Accident, type AccidentEffect, type AccidentInput } from "./games/eidos/rules/accidents.ts";
export { checkAndRegisterRuleset as registerRuleset } from "./engine/check-ruleset.ts";
export type { Mode } from "./engine/dice.ts";
export { registerEffectKind, type EffectKind, type EffectStep } from "./engine/effect-kinds.ts";
export type { Effect } from "./engine/effect.ts";
export type { Condition, Move, Option, Outcome, Picks, Reason } from "./engine/move.ts";
export { findMove, findRuleset, listRulesets } from "./engine/registry.ts";
export { moveOdds, resolveMove, type MoveInput, type MoveResult } from "./engine/resolve-move.ts";
export { RulesError } from "./engine/rules-error.ts";
export type { Ruleset } from "./engine/ruleset.ts";
export type { Band, Scale } from "./engine/scale.ts";
export type { ActorSnapshot } from "./engine/actor-snapshot.ts";
export { textKeys } from "./engine/text-keys.ts";
export { checkMove, checkRuleset } from "./homebrew/rules/check.ts";
export { inEnglish } from "./homebrew/rules/english.ts";
export type { Homebrew, ReadHomebrew, Spell } from "./homebrew/rules/homebrew.ts";
export { parseMoves } from "./homebrew/rules/parse-moves.ts";
export { readHomebrew } from "./homebrew/rules/read-homebrew.ts";
export { writeHomebrew } from "./homebrew/rules/write-homebrew.ts";
export { shippedRulesets } from "./games/index.ts";
export {
  checkOdds,
  resolveCheck,
  type CheckInput,
  type CheckOutcome,
  type CheckResult,
} from "./features/skill-checks/rules/resolve-check.ts";
