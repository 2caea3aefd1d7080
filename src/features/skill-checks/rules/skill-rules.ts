import type { Ruleset } from "../../../engine/ruleset.ts";
import type { ActorSnapshot } from "../../../engine/actor-snapshot.ts";
import type { Fields, ValuesOf } from "../../../engine/fields.ts";
import { findRuleset, listRulesets } from "../../../engine/registry.ts";

declare module "../../../engine/fields.ts" {
  interface FieldValues {
    /** The id of one of the rule set's skills. */
    skill: string;
  }
}

export const SKILL_FIELDS = {
  /** The skills of each group. A skill's name is the text `<skill>.name`, and a group's is `group-<id>`. */
  groups: { kind: "byId", each: { kind: "many", each: { kind: "id" } }, needed: true },
  startingPoints: { kind: "natural", needed: true },
  /** The highest level that a skill starts at. */
  startingMost: { kind: "natural", needed: true },
  /** The resource that counts the skill points earned in play. */
  earned: { kind: "resource", needed: true },
  initiative: { kind: "skill", needed: true },
  /** What an NPC usually opposes a skill with, where that is not the same skill. */
  counters: { kind: "byId", each: { kind: "skill" } },
  /** The skills that attacks are rolled with. */
  attacks: {
    kind: "group",
    fields: { melee: { kind: "skill", needed: true }, ranged: { kind: "skill", needed: true } },
  },
} as const satisfies Fields;

declare module "../../../engine/ruleset.ts" {
  interface Ruleset {
    /** Its characters have skills and talents. They spend a resource `will` and mark `experience`, if it has those. */
    skills?: ValuesOf<typeof SKILL_FIELDS>;
  }
  interface ResourceRule {
    /** Its maximum is `max`, plus the level of this skill and the character's own bonus. */
    skill?: string;
  }
}

declare module "../../../engine/actor-snapshot.ts" {
  interface ActorData {
    /** An NPC whose skill levels are hidden from the players who roll against it. */
    secret?: boolean;
  }
  interface ItemData {
    /** A skill's stable id. */
    key?: string;
    group?: string;
    level?: number;
    /** The skills that a talent adds `bonus` to. */
    skills?: string[];
    bonus?: number;
    always?: boolean;
  }
  interface Carried {
    /** It passes a check without a roll. */
    passes?: boolean;
  }
}

/**
 * The rule set whose skills an actor rolls. For an NPC, or with no actor, that is the world's rule set if it has skills,
 * and otherwise the first that does.
 */
export function skillRulesetOf(actor?: ActorSnapshot): Ruleset | undefined {
  if (actor && actor.type !== "npc") return [findRuleset(actor.system.ruleset)].find((own) => own?.skills);
  return [findRuleset(actor?.tableRuleset), ...listRulesets()].find((each) => each?.skills);
}

export function skillIds(ruleset: Ruleset | undefined): string[] {
  return Object.values(ruleset?.skills?.groups ?? {}).flat();
}
