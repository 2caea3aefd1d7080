import { SkillData } from "./skill-data.ts";
import { gameIcon, icon } from "../../../foundry/icons.ts";
import { rulesetOfRoller } from "../../../foundry/roll/roll-members.ts";
import { worldRuleset } from "../../../foundry/settings.ts";
import { byName, inWords } from "../../../foundry/words.ts";
import { listRulesets } from "../../../engine/registry.ts";
import type { Ruleset } from "../../../engine/ruleset.ts";
import { textOf } from "../../../engine/text.ts";

export interface ListedSkill {
  key: string;
  name: string;
  img: string;
  group: string;
  /** The item that it comes from: the actor's own if they are trained, or else the table's. */
  item?: Item.Implementation;
  /** `null` if untrained. */
  level: number | null;
}

/** The rule set whose skills an actor or an item is offered. An NPC, or an item that nobody holds, has none of its own. */
export function skillRuleset(actor?: Actor.Implementation | null): Ruleset | undefined {
  return [actor ? rulesetOfRoller(actor) : undefined, worldRuleset(), ...listRulesets()].find((each) => each?.skills);
}

export function playsWithSkills(actor: Actor.Implementation): boolean {
  return rulesetOfRoller(actor)?.skills !== undefined;
}

/** Whether anyone at this table could roll a check against an NPC. */
export function tableMakesChecks(): boolean {
  return worldRuleset()?.skills !== undefined || game.actors.some(playsWithSkills);
}

export function skillGroups(ruleset?: Ruleset): { id: string; label: string }[] {
  if (!ruleset?.skills) return [];
  return Object.keys(ruleset.skills.groups).map((id) => ({ id, label: inWords(textOf(ruleset, `group-${id}`)) || id }));
}

/** The rule set's skills, the table's own and any more that an actor holds, in the order of the viewer's language. */
export function listSkills(ruleset?: Ruleset, holder?: Actor.Implementation | null): ListedSkill[] {
  if (!ruleset?.skills) return [];
  const groups = Object.keys(ruleset.skills.groups);
  const shipped = Object.entries(ruleset.skills.groups).flatMap(([group, keys]) =>
    keys.map((key): ListedSkill => ({
      key,
      group,
      img: gameIcon(`${ruleset.id}.${key}`) ?? icon("skill"),
      name: inWords(textOf(ruleset, `${key}.name`)) || key,
      level: null,
    })),
  );
  const items = [...game.items.contents, ...(holder?.items.contents ?? [])].flatMap((item): ListedSkill[] => {
    if (!(item.system instanceof SkillData)) return [];
    const { key, level } = item.system;
    const group = groups.includes(item.system.group) ? item.system.group : (groups[0] ?? "");
    return [{ key, name: item.name, img: item.img ?? icon("skill"), group, item, level: item.parent ? level : null }];
  });
  return [...new Map([...shipped, ...items].map((skill) => [skill.key, skill])).values()].sort(byName());
}
