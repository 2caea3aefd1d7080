import type { ActorSnapshot } from "./actor-snapshot.ts";
import type { Change } from "./change.ts";
import { effectOf } from "./effect-registry.ts";
import type { Done, Op } from "./op.ts";
import { findRuleset } from "./registry.ts";
import { healthPath } from "./resources.ts";
import { refuse } from "./rules-error.ts";
import { levelOf, stateRuleFor } from "./states.ts";

/** The move that a character must now make, because they reached 0 health or gained a state that they already had. */
function calledFor(actor: ActorSnapshot, changes: Change[]): string | undefined {
  for (const change of actor.type === "character" ? changes : []) {
    if ("to" in change && change.path === healthPath(actor) && !change.to)
      return findRuleset(actor.system.ruleset)?.downed;
    if ("state" in change && change.on && levelOf(actor, change.state) > 1)
      return stateRuleFor(actor, change.state)?.calls;
  }
  return undefined;
}

/** Does an op to a copy of an actor. Whatever it creates gets an id derived from `seed`. */
export function perform(actor: ActorSnapshot, op: Op, seed: string): Done {
  const done = effectOf(op.type).perform?.(actor, op, seed) ?? refuse("api.missingKind", { kind: op.type });
  const calls = calledFor(actor, done.changes);
  return { ...done, ...(calls && { calls }) };
}
