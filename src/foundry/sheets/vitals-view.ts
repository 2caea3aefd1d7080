import { snapshotOf } from "../data/snapshot-of.ts";
import { inWords } from "../words.ts";
import { armourOf } from "../../engine/gear.ts";
import { resourceLabel } from "../../engine/labels.ts";
import type { Ruleset } from "../../engine/ruleset.ts";
import { rulesetOfRoller } from "../roll/roll-members.ts";
import { sheetHintsOf } from "./feature-parts.ts";

interface Pool {
  id: string;
  label: string;
  value: number;
  max?: number | null;
  percent: number;
  part: "health" | "pool";
  /** A feature works out its maximum, to which `bonus` is added. */
  derived: boolean;
  bonus: number;
}

export interface VitalsView {
  pools: Pool[];
  armour: { total: number; worn: number };
}

export function isOutOfAction(actor: Actor.Implementation, health: string | undefined): boolean {
  return foundry.utils.getProperty(actor, `system.resources.${health}.value`) === 0;
}

/** Health, the pools that stand beside it, and armour. */
export function vitalsView(actor: Actor.Implementation, ruleset?: Ruleset, health?: string): VitalsView {
  const snapshot = snapshotOf(actor);
  const derived = sheetHintsOf(rulesetOfRoller(actor)).derivedResources;
  const pools = [...new Set([health ?? "", ...derived])].flatMap((id): Pool | [] => {
    const pool = snapshot.system.resources[id];
    if (!pool) return [];
    return {
      ...pool,
      id,
      label: inWords(resourceLabel(ruleset?.id, id)),
      percent: Math.min(100, Math.round((100 * pool.value) / (pool.max || pool.value || 1))),
      part: id === health ? "health" : "pool",
      derived: derived.includes(id),
      bonus: Number(foundry.utils.getProperty(actor, `system.bonuses.${id}`) ?? 0),
    };
  });
  return { pools, armour: { total: armourOf(snapshot), worn: armourOf(snapshot) - snapshot.system.armour } };
}
