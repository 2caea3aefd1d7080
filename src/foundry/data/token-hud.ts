import { findRuleset } from "../../engine/registry.ts";
import { statesRulesetOfActor } from "./actor-ruleset.ts";
import { listedStates, lookOfState } from "./statuses.ts";

type Choices = Record<string, { isActive: boolean; title: string; src: string }>;

/** The members of Foundry's `TokenHUD` that are built on here. The typings have only a stub of it. */
export declare class CoreHud {
  get actor(): Actor.Implementation | null | undefined;
  protected _getStatusEffectChoices(): Choices;
}

/** The states that an actor's sheet offers. An NPC plays by the world's rule set, and a type with none has no states. */
function ownStates(actor: Actor.Implementation): string[] {
  if (actor.type !== "npc" && !("ruleset" in actor.system)) return [];
  return findRuleset(statesRulesetOfActor(actor))?.states.map(({ id }) => id) ?? [];
}

function choicesFor(actor: CoreHud["actor"], all: Choices, coreStatuses: Set<string>): Choices {
  const own = actor ? ownStates(actor) : [];
  const choices: Choices = {};
  for (const [id, choice] of Object.entries(all)) {
    const isFromModule = !coreStatuses.has(id) && !listedStates.has(id);
    if (actor && own.includes(id)) {
      const { name, img } = lookOfState(id, statesRulesetOfActor(actor));
      choices[id] = { ...choice, title: name, src: img };
    } else if (choice.isActive || isFromModule || id === CONFIG.specialStatusEffects.DEFEATED) choices[id] = choice;
  }
  return choices;
}

/**
 * Makes a token's HUD offer its own rule set's states, under that rule set's names. Foundry's statuses and other rule
 * sets' states are shown only while the token has them, but stay in Foundry's list for macros and for vision. A
 * status's own `hud` setting cannot do this, as it tells only actor types apart.
 * Call it in `init`, before modules add statuses, which are all offered.
 */
export function registerTokenHud(): void {
  const coreStatuses = new Set(CONFIG.statusEffects.map(({ id }) => id));
  // By `setup`, a module that has a HUD of its own has put it in place.
  Hooks.once("setup", () => {
    const Base: unknown = CONFIG.Token.hudClass;
    class TiradaTokenHud extends (Base as typeof CoreHud) {
      protected override _getStatusEffectChoices(): Choices {
        return choicesFor(this.actor, super._getStatusEffectChoices(), coreStatuses);
      }
    }
    Object.assign(CONFIG.Token, { hudClass: TiradaTokenHud });
  });
}
