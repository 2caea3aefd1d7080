import { stateLabel } from "../../engine/labels.ts";
import { listRulesets } from "../../engine/registry.ts";
import { stateIcon } from "../icons.ts";
import { worldRuleset } from "../settings.ts";
import { inWords } from "../words.ts";
import { statesRulesetOfActor } from "./actor-ruleset.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface FlagConfig {
    ActiveEffect: { tirada: { named: string } };
  }
}

/** Unless told to show it always, v14 draws an effect's icon on a token only if it has a duration. v13 drops the key. */
export const ALWAYS_SHOWN = { showIcon: 2 };

export interface StateLook {
  name: string;
  img: string;
}

/** A state's name and picture in one rule set. Two rule sets may each have a state of one id. */
export function lookOfState(id: string, ruleset: string | undefined): StateLook {
  return { name: inWords(stateLabel(id, ruleset)), img: stateIcon(id, ruleset) };
}

/** Each name and picture that an effect may have been given for a state, under any rule set. */
export function allLooksOfState(id: string): StateLook[] {
  const owners = listRulesets().filter(({ states }) => states.some((state) => state.id === id));
  return owners.length ? owners.map((owner) => lookOfState(id, owner.id)) : [lookOfState(id, undefined)];
}

/** Every state that has been listed, even of a rule set that has since been deleted. */
export const listedStates = new Set<string>();

/** Lists every rule set's states as statuses. The list has one entry for an id, which gets the look of the world's. */
export function registerStatuses(): void {
  const ids = new Set(listRulesets().flatMap(({ states }) => states.map(({ id }) => id)));
  // In v14 the list is also keyed by id, and keeps its keys right only if it is assigned whole or pushed to.
  CONFIG.statusEffects = CONFIG.statusEffects.filter(({ id }) => !ids.has(id));
  for (const id of ids) {
    CONFIG.statusEffects.push({ id, ...lookOfState(id, worldRuleset()?.id), ...ALWAYS_SHOWN });
    listedStates.add(id);
  }
}

/** The state that an effect gives, if it gives one to an actor and no other, with its look for that actor. */
function stateOf({ statuses, parent }: ActiveEffect.Implementation): [string, StateLook] | undefined {
  const [state, another] = statuses;
  if (!state || another || !(parent instanceof Actor)) return undefined;
  return [state, lookOfState(state, statesRulesetOfActor(parent))];
}

/**
 * Gives a new state the name and picture that its actor's rule set has for it. The token HUD, `toggleStatusEffect` and
 * modules all make the effect from Foundry's one list. An effect with a name or picture of its own is left alone.
 * The name is stored in the language of whoever made it, and each viewer reads it in their own until someone changes it.
 */
export function nameNewStates(): void {
  class TiradaActiveEffect extends ActiveEffect {
    override prepareDerivedData(): void {
      super.prepareDerivedData();
      const [state, look] = (this.flags.tirada?.named === this._source.name && stateOf(this)) || [];
      // A state whose rule set is gone has only its id for a name.
      if (look?.name && look.name !== state) this.name = look.name;
    }
  }
  Object.assign(CONFIG.ActiveEffect, { documentClass: TiradaActiveEffect });
  Hooks.on("preCreateActiveEffect", (effect) => {
    const [state, look] = stateOf(effect) ?? [];
    if (!state || !look || !listedStates.has(state)) return;
    const isUsual = allLooksOfState(state).some(({ name, img }) => effect.name === name && effect.img === img);
    if (isUsual) effect.updateSource({ ...look, flags: { tirada: { named: look.name } } });
  });
}
