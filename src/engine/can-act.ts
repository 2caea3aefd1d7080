import type { ActorSnapshot } from "./actor-snapshot.ts";
import { stateLabel } from "./labels.ts";
import { findRuleset } from "./registry.ts";
import { stateRuleFor, statesRulesetOf } from "./states.ts";
import { say, type Text } from "./text.ts";

/** Whether an actor's story is over, so that not even a rest includes them. */
export function isDead(actor: ActorSnapshot): boolean {
  return actor.defeated === true || actor.states.some(({ state }) => stateRuleFor(actor, state)?.fatal);
}

/** Why an actor cannot act, if they cannot. An offer gives it as `barred`, and a roll as an objection for the GM. */
export function whyCannotAct(actor: ActorSnapshot): Text | undefined {
  const { name, states, defeated, system } = actor;
  const rule = states.map(({ state }) => stateRuleFor(actor, state)).find((each) => each?.helpless || each?.fatal);
  if (rule) return say("helpless.state", { name, state: stateLabel(rule.id, statesRulesetOf(actor)) });
  const { helplessAtZero, health = "" } = findRuleset(system.ruleset) ?? {};
  const isDown = helplessAtZero && (system.resources[health]?.value ?? 1) <= 0;
  return defeated || isDown ? say("helpless.out", { name }) : undefined;
}
