import { worldRuleset } from "../settings.ts";

/** The id of the rule set that says what an actor's states mean. An NPC has none of its own, and plays by the world's. */
export function statesRulesetOfActor({ system }: Actor.Implementation): string | undefined {
  const own: unknown = foundry.utils.getProperty(system, "ruleset");
  return typeof own === "string" && own ? own : worldRuleset()?.id;
}
