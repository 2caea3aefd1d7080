import type { Modifier } from "../../../engine/card/line.ts";
import { lastingModifiers } from "../../../foundry/roll/before-roll.ts";
import type { CheckStart } from "../rules/check-start.ts";
import { prepareCheck, type CheckChoices, type CheckSetting } from "../rules/prepare-check.ts";

/** A check as it would be rolled now, with what modules add to every such roll. */
export function plannedCheck(setting: CheckSetting, skill: string, choices: CheckChoices): CheckStart {
  const start = prepareCheck(setting, skill, choices);
  return withBonuses(start, lastingModifiers(start));
}

/** Of what modules add, a check takes only the bonuses. */
export function withBonuses(start: CheckStart, added: Modifier[]): CheckStart {
  const bonuses = added.flatMap(({ source, value }) => (value ? { source, value } : []));
  return { ...start, modifiers: [...start.modifiers, ...bonuses] };
}
