import { stateIcon } from "../icons.ts";
import { worldRuleset } from "../settings.ts";
import { inWords } from "../words.ts";
import { stateLabel } from "../../engine/labels.ts";
import { findState, listRulesets } from "../../engine/registry.ts";

/** Unless told to show it always, v14 draws an effect's icon on a token only if it has a duration. v13 drops the key. */
export const ALWAYS_SHOWN = { showIcon: 2 };

/** A state as Foundry's list of statuses holds it. That list has one entry for an id, so it gets the world's rule set's. */
export function statusOf(id: string, ruleset = worldRuleset()?.id): { id: string; name: string; img: string } {
  return {
    id,
    name: inWords(stateLabel(id, ruleset)),
    img: findState(id, ruleset)?.icon ?? stateIcon(id),
    ...ALWAYS_SHOWN,
  };
}

/** Every state that has been listed, even of a rule set that has since been deleted. */
export const listedStates = new Set<string>();

/** Lists every rule set's states as statuses, each in place of any with its id. */
export function registerStatuses(): void {
  const ids = new Set(listRulesets().flatMap(({ states }) => states.map(({ id }) => id)));
  // In v14 the list is also keyed by id, and keeps its keys right only if it is assigned whole or pushed to.
  CONFIG.statusEffects = CONFIG.statusEffects.filter(({ id }) => !ids.has(id));
  for (const id of ids) {
    CONFIG.statusEffects.push(statusOf(id));
    listedStates.add(id);
  }
}
