import type { Ruleset } from "../../../engine/ruleset.ts";
import { signed } from "../../../engine/text.ts";
import { itemRow, type ItemRow } from "../../../foundry/sheets/actor-view.ts";
import { itemsInOrder } from "../../../foundry/sheets/item-order.ts";
import { listed, t } from "../../../foundry/words.ts";
import { listSkills, skillGroups, skillRuleset, type ListedSkill } from "./listed-skills.ts";
import { skillPointsOf } from "./skill-points.ts";
import { TalentData } from "./talent-data.ts";

type SkillRow = Partial<ItemRow> & Pick<ListedSkill, "key" | "name" | "img" | "level"> & { trained: boolean };

interface CharacterSkillsView {
  groups: { id: string; label: string; skills: SkillRow[] }[];
  points: string;
}

interface NpcSkillsView {
  skills: SkillRow[];
  untrained: ListedSkill[];
}

async function skillRow({ key, name, img, level, item }: ListedSkill): Promise<SkillRow> {
  const trained = level !== null;
  return { ...(trained && item && (await itemRow(item, 0))), key, name, img, level, trained };
}

async function characterSkillsView(actor: Actor.Implementation, ruleset?: Ruleset): Promise<CharacterSkillsView> {
  const all = listSkills(ruleset, actor);
  const groups = skillGroups(ruleset).map(async (each) => ({
    ...each,
    skills: await Promise.all(all.filter(({ group }) => group === each.id).map(skillRow)),
  }));
  return {
    groups: await Promise.all(groups),
    points: ruleset?.skills ? t("skillSheet.points", { ...skillPointsOf(actor, ruleset.skills) }) : "",
  };
}

async function npcSkillsView(actor: Actor.Implementation, ruleset?: Ruleset): Promise<NpcSkillsView> {
  const all = listSkills(ruleset, actor);
  return {
    skills: await Promise.all(all.filter(({ level }) => level !== null).map(skillRow)),
    untrained: all.filter(({ level }) => level === null),
  };
}

/** A character's sheet lists every skill. An NPC's lists those that it has, and offers the rest. */
export function skillsView(actor: Actor.Implementation): Promise<CharacterSkillsView | NpcSkillsView> {
  return (actor.type === "npc" ? npcSkillsView : characterSkillsView)(actor, skillRuleset(actor));
}

function talentTags({ system }: Item.Implementation, skills: ListedSkill[]): string {
  if (!(system instanceof TalentData)) return "";
  const names = skills.filter(({ key }) => system.skills.includes(key)).map(({ name }) => name);
  const when = t(system.always ? "skillSheet.always" : "skillSheet.ticked");
  return `${signed(system.bonus)} ${listed(names) || t("skillSheet.noSkill")} · ${when}`;
}

export async function talentsView(actor: Actor.Implementation): Promise<{ talents: (ItemRow & { tags: string })[] }> {
  const skills = listSkills(skillRuleset(actor), actor);
  const rows = itemsInOrder(actor, "talent").map(async (item, index) => ({
    ...(await itemRow(item, index)),
    tags: talentTags(item, skills),
  }));
  return { talents: await Promise.all(rows) };
}
