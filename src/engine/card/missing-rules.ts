import { findEffect } from "../effect-registry.ts";
import { findRuleset, findState } from "../registry.ts";
import type { Op } from "../op.ts";
import type { Start } from "./card.ts";

/**
 * Whether an op needs a module or a rule set that is off. Done without it, the op could be recorded and never land.
 * `own` is the rule set of the op's actor, which says what its health is.
 */
export function lacksRules({ ruleset }: Start, op: Op, own: string | undefined): boolean {
  const isOff = (id: string | undefined): boolean => Boolean(id) && !findRuleset(id);
  if (!findEffect(op.type) || isOff(ruleset)) return true;
  return op.type === "state" ? !findState(op.state, own) : /^(damage|heal)$|\./.test(op.type) && isOff(own);
}
