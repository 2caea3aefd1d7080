import type { Ruleset } from "../../../engine/ruleset.ts";
import { snapshotOf } from "../../../foundry/data/snapshot-of.ts";
import { t } from "../../../foundry/words.ts";

interface SkillPoints {
  spent: number;
  /** The starting points, and those earned since. */
  total: number;
  /** The level of the best skill. */
  highest: number;
}

export function skillPointsOf(actor: Actor.Implementation, rules: NonNullable<Ruleset["skills"]>): SkillPoints {
  const { items, system } = snapshotOf(actor);
  const levels = items.flatMap((item) => (item.type === "skill" ? [item.system.level ?? 0] : []));
  return {
    spent: levels.reduce((sum, level) => sum + level, 0),
    total: rules.startingPoints + (system.resources[rules.earned]?.value ?? 0),
    highest: Math.max(0, ...levels),
  };
}

/** What a new character has yet to do about skills. */
export function skillsToFillIn(actor: Actor.Implementation, { skills: rules }: Ruleset): string[] {
  if (!rules) return [];
  const { spent, total, highest } = skillPointsOf(actor, rules);
  const drive = foundry.utils.getProperty(actor, "system.drive");
  const most = rules.startingMost;
  return [
    spent < total && t("skillSheet.todo.points", { left: total - spent, total }),
    spent > total && t("skillSheet.todo.over", { over: spent - total, total }),
    highest > most && total === rules.startingPoints && t("skillSheet.todo.most", { most }),
    spent < total && !drive && t("skillSheet.todo.drive"),
  ].filter((line) => line !== false);
}
