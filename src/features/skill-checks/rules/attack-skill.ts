import type { ItemSnapshot } from "../../../engine/actor-snapshot.ts";
import type { Ruleset } from "../../../engine/ruleset.ts";
import { skillIds } from "./skill-rules.ts";

/**
 * The skill that an attack with a weapon is rolled with. If the rule set names none, it is `melee` or `shoot`. If the
 * rule set lacks that skill too, it is its first skill.
 */
export function attackSkill({ system }: ItemSnapshot, ruleset: Ruleset | undefined): string {
  const { melee = "melee", ranged = "shoot" } = ruleset?.skills?.attacks ?? {};
  const [skill, known] = [system.weapon === "melee" ? melee : ranged, skillIds(ruleset)];
  return known.includes(skill) ? skill : (known[0] ?? skill);
}
