import { refuse } from "../../../engine/rules-error.ts";
import type { ActorSnapshot, ItemSnapshot, Skill, World } from "../../../engine/actor-snapshot.ts";
import { skills } from "../../../games/skills/rules/skills.ts";

export interface HeldSkill extends Skill {
  /** `null` if untrained. */
  level: number | null;
  /** The id of the item that holds it. */
  item?: string;
}

const shipped = Object.entries(skills.skills.groups).flatMap(([group, ids]) =>
  ids.map((id): Skill => ({ id, group, name: { key: `${skills.id}.${id}.name` } })),
);

/** What usually counters a skill, where that is not the same skill. It is only a first suggestion. */
const COUNTERS: Record<string, string> = {
  stealth: "awareness",
  awareness: "stealth",
  shoot: "athletics",
  charm: "empathy",
  empathy: "charm",
  rhetoric: "conviction",
  taunt: "conviction",
};

export function usualCounter(skill: string): string {
  return Object.hasOwn(COUNTERS, skill) ? (COUNTERS[skill] ?? skill) : skill;
}

/** Every skill that can be rolled: the shipped ones, the table's own, and any more that the actor holds. */
export function skillsOf(world: World, snapshot?: ActorSnapshot): HeldSkill[] {
  const known = [...shipped, ...(world.skills?.() ?? [])].map((skill): HeldSkill => ({ ...skill, level: null }));
  const held = (snapshot?.items ?? [])
    .filter(({ type }) => type === "skill")
    .map(({ id: item, name, system: { key = item, group = "", level = 0 } }) => ({
      id: key,
      name,
      group,
      level,
      item,
    }));
  return [...new Map([...known, ...held].map((skill) => [skill.id, skill])).values()];
}

export function findSkill(world: World, snapshot: ActorSnapshot | undefined, id: string): HeldSkill {
  return skillsOf(world, snapshot).find((skill) => skill.id === id) ?? refuse("check.noSkill", { skill: String(id) });
}

export function talentsFor(snapshot: ActorSnapshot, skill: string): ItemSnapshot[] {
  return snapshot.items.filter(({ type, system }) => type === "talent" && system.skills?.includes(skill));
}
