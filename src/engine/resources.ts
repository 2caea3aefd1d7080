import type { ActorSnapshot } from "./actor-snapshot.ts";
import { resourceLabel } from "./labels.ts";
import { findRuleset } from "./registry.ts";
import { RulesError } from "./rules-error.ts";
import { say, type Text } from "./text.ts";

export interface ResourceChange {
  resource: string;
  by?: number;
  set?: number;
  atLeast?: number;
  /** Gain this share of the maximum, rounded up. */
  share?: number;
  /** `by` must be paid in full, or the choice is refused. */
  cost?: boolean;
}

export class Unaffordable extends RulesError {}

/** The resource that damage comes off. */
export function healthOf({ system }: ActorSnapshot): string {
  const health = findRuleset(system.ruleset)?.health;
  return health && system.resources[health] ? health : "hp";
}

export function healthPath(actor: ActorSnapshot): string {
  return `resources.${healthOf(actor)}.value`;
}

/** Why a cost cannot be paid, if it cannot. */
export function shortfall(
  { name, system }: ActorSnapshot,
  { resource, by = 0, cost }: ResourceChange,
): Text | undefined {
  const have = system.resources[resource]?.value ?? 0;
  if (!cost || have >= -by) return undefined;
  return say("refusal.cost", { name, resource: resourceLabel(system.ruleset, resource), have, need: -by });
}
