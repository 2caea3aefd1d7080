import type { ActorSnapshot, ItemSnapshot } from "../../../engine/actor-snapshot.ts";
import { weaponsFor } from "../../../engine/gear.ts";
import type { Ruleset } from "../../../engine/ruleset.ts";
import { skillIds, skillRulesetOf } from "./skill-rules.ts";

/**
 * The skill that an attack with a kind of weapon is rolled with. If the rule set names none, it is `melee` or `shoot`.
 * If the rule set lacks that skill too, it is its first skill.
 */
export function attackSkill(kind: string | undefined, ruleset: Ruleset | undefined): string {
  const skill = namedAttacks(ruleset)[kind === "melee" ? "melee" : "ranged"];
  const known = skillIds(ruleset);
  return known.includes(skill) ? skill : (known[0] ?? skill);
}

function namedAttacks(ruleset: Ruleset | undefined): { melee: string; ranged: string } {
  return ruleset?.skills?.attacks ?? { melee: "melee", ranged: "shoot" };
}

/** Whether a check with this skill is an attack, when it has an opponent and nobody says otherwise. */
export function isAttackSkill(actor: ActorSnapshot | undefined, skill: string): boolean {
  return Object.values(namedAttacks(skillRulesetOf(actor))).includes(skill);
}

/** The weapons that go with a skill, best first. */
export function weaponsWith(actor: ActorSnapshot, skill: string): ItemSnapshot[] {
  const kinds = (["melee", "ranged"] as const).filter((kind) => attackSkill(kind, skillRulesetOf(actor)) === skill);
  return [...new Set(kinds.flatMap((kind) => weaponsFor(actor, kind)))];
}
