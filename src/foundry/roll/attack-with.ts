import type { Message } from "../chat/seats.ts";
import { itemSnapshotOf, snapshotOf } from "../data/snapshot-of.ts";
import { findRuleset } from "../../engine/registry.ts";
import { attackSkill } from "../../features/skill-checks/rules/attack-skill.ts";
import { rollCheck } from "../../features/skill-checks/foundry/roll-check.ts";
import { startHarm } from "./start-harm.ts";

/** Attacks with a weapon: as a check for a character who has skills, and as plain harm for anyone else. */
export function attackWith(
  actor: Actor.Implementation,
  weapon: Item.Implementation,
  dialog = false,
): Promise<Message | undefined> {
  const item = itemSnapshotOf(weapon);
  const ruleset = findRuleset(snapshotOf(actor).system.ruleset);
  return ruleset?.skills
    ? rollCheck(actor, attackSkill(item, ruleset), { attack: true, item: item.id, dialog })
    : startHarm({ actor, item: item.id, dialog });
}
