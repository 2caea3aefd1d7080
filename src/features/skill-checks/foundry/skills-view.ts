import { TalentData } from "./talent-data.ts";
import { listed, t } from "../../../foundry/words.ts";
import { signed } from "../../../engine/text.ts";
import type { Ruleset } from "../../../engine/ruleset.ts";
import type { ActorSnapshot } from "../../../engine/actor-snapshot.ts";
import { itemRow } from "../../../foundry/sheets/actor-view.ts";
import { itemsInOrder } from "../../../foundry/sheets/item-order.ts";
import { listSkills, skillGroups, type ListedSkill } from "./listed-skills.ts";

type Rules = NonNullable<Ruleset["skills"]>;

function pointsOf({ items, system }: ActorSnapshot, rules: Rules): { spent: number; total: number; highest: number } {
  const levels = items.flatMap((item) => (item.type === "skill" ? [item.system.level ?? 0] : []));
  return {
    spent: levels.reduce((sum, level) => sum + level, 0),
    total: rules.startingPoints + (system.resources[rules.earned]?.value ?? 0),
    highest: Math.max(0, ...levels),
  };
}

/** What a new character has yet to do about skills. */
export function skillsToFillIn(snapshot: ActorSnapshot, rules: Rules): (string | false)[] {
  const { spent, total, highest } = pointsOf(snapshot, rules);
  const drive = foundry.utils.getProperty(snapshot.system, "drive");
  const most = rules.startingMost;
  return [
    spent < total && t("skillSheet.todo.points", { left: total - spent, total }),
    spent > total && t("skillSheet.todo.over", { over: spent - total, total }),
    highest > most && total === rules.startingPoints && t("skillSheet.todo.most", { most }),
    spent < total && !drive && t("skillSheet.todo.drive"),
  ];
}

async function skillRow({ key, name, img, level, item }: ListedSkill): Promise<object> {
  const trained = level !== null;
  return { ...(trained && item && (await itemRow(item, 0))), key, name, img, level, trained };
}

async function talentRow(item: Item.Implementation, index: number, skills: ListedSkill[]): Promise<object> {
  if (!(item.system instanceof TalentData)) return {};
  const { bonus, always, skills: keys } = item.system;
  const names = skills.filter(({ key }) => keys.includes(key)).map(({ name }) => name);
  const tags = [
    `${signed(bonus)} ${listed(names) || t("skillSheet.noSkill")}`,
    t(always ? "skillSheet.always" : "skillSheet.ticked"),
  ];
  return { ...(await itemRow(item, index)), tags: tags.join(" · ") };
}

/** A character's sheet lists every skill. An NPC's lists those that it has, and offers the rest. */
export async function skillsView(
  actor: Actor.Implementation,
  snapshot: ActorSnapshot,
  ruleset?: Ruleset,
): Promise<object> {
  if (!ruleset?.skills) return {};
  const all = listSkills(ruleset, actor);
  const npc = actor.type === "npc";
  const rows = (keep: (skill: ListedSkill) => boolean): Promise<object[]> =>
    Promise.all(all.filter(keep).map(skillRow));
  const groups = skillGroups(ruleset).map(async (group) => ({
    ...group,
    skills: await rows((skill) => !npc && skill.group === group.id),
  }));
  const talents = itemsInOrder(actor, "talent").map((item, index) => talentRow(item, index, all));
  return {
    hasSkills: true,
    talents: await Promise.all(talents),
    ...(npc
      ? { skills: await rows(({ level }) => level !== null), untrained: all.filter(({ level }) => level === null) }
      : { groups: await Promise.all(groups), points: t("skillSheet.points", pointsOf(snapshot, ruleset.skills)) }),
  };
}
