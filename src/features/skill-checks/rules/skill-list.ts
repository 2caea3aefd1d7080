import type { ActorSnapshot, ItemSnapshot } from "../../../engine/actor-snapshot.ts";
import { wordsOf } from "../../../engine/plain-words.ts";
import { listRulesets } from "../../../engine/registry.ts";
import { refuse } from "../../../engine/rules-error.ts";
import type { Ruleset } from "../../../engine/ruleset.ts";
import { textOf, type Text } from "../../../engine/text.ts";
import type { World } from "../../../engine/world.ts";
import { skillIds, skillRulesetOf } from "./skill-rules.ts";

export interface Skill {
  id: string;
  name: Text;
  group: string;
}

export interface HeldSkill extends Skill {
  /** `null` if untrained. */
  level: number | null;
  /** The id of the item that holds it. */
  item?: string;
}

function declaredSkills(ruleset: Ruleset): Skill[] {
  return Object.entries(ruleset.skills?.groups ?? {}).flatMap(([group, ids]) =>
    ids.map((id) => ({
      id,
      group,
      name: ruleset.text ? { firstOf: [textOf(ruleset, `${id}.name`), id] } : textOf(ruleset, `${id}.name`),
    })),
  );
}

/** What usually counters a skill. It is only a first suggestion. */
export function usualCounter(
  skill: string,
  ruleset = listRulesets().find((each) => skillIds(each).includes(skill)),
): string {
  const { counters = {} } = ruleset?.skills ?? {};
  return Object.hasOwn(counters, skill) ? (counters[skill] ?? skill) : skill;
}

/**
 * Every skill that can be rolled: a rule set's, the table's own, and any more that the actor holds. For an NPC, or with
 * no actor, it lists the skills of every rule set.
 */
export function skillsOf(world: World, actor?: ActorSnapshot): HeldSkill[] {
  const own = skillRulesetOf(actor);
  const others = own && actor && actor.type !== "npc" ? [] : listRulesets().filter((each) => each !== own);
  const declared = [...others, ...(own ? [own] : [])].flatMap(declaredSkills);
  const ofItem = ({ id: item, name, system: { key = item, group = "" } }: ItemSnapshot): Skill => ({
    id: key,
    name,
    group,
  });
  const known = [...declared, ...(world.itemsOfType?.("skill") ?? []).map(ofItem)];
  const held = (actor?.items ?? []).filter(({ type }) => type === "skill");
  const all: HeldSkill[] = [
    ...known.map((skill) => ({ ...skill, level: null })),
    ...held.map((item) => ({ ...ofItem(item), level: item.system.level ?? 0, item: item.id })),
  ];
  return [...new Map(all.map((skill) => [skill.id, skill])).values()];
}

/** A skill that someone has added to their own sheet. Two players who add the same one give it different ids. */
function addedSkill(world: World, id: string): Skill | undefined {
  const isShared = skillsOf(world).some((skill) => skill.id === id);
  const held = isShared ? [] : world.characters().flatMap((character) => skillsOf(world, character));
  return held.find((skill) => skill.id === id);
}

/** What an id means for an actor: the skill that they hold under that id or its name, or else an untrained one. */
export function skillFor(world: World, actor: ActorSnapshot | undefined, id: string): HeldSkill | undefined {
  const skills = skillsOf(world, actor);
  const listed = skills.find((skill) => skill.id === id);
  if (listed?.item) return listed;
  const meant = listed ?? addedSkill(world, id);
  const words = (name: Text): unknown => (typeof name === "string" ? wordsOf(name) : name);
  const namesake = meant && skills.find(({ item, name }) => item && words(name) === words(meant.name));
  return namesake ?? (meant && { id, name: meant.name, group: meant.group, level: null });
}

export function findSkill(world: World, actor: ActorSnapshot | undefined, id: string): HeldSkill {
  return skillFor(world, actor, id) ?? refuse("check.noSkill", { skill: String(id) });
}

export function talentsFor(snapshot: ActorSnapshot, skill: string): ItemSnapshot[] {
  return snapshot.items.filter(({ type, system }) => type === "talent" && system.skills?.includes(skill));
}
