import { worldRuleset } from "../settings.ts";
import { findRuleset } from "../../engine/registry.ts";
import { snapshotOf } from "./snapshot-of.ts";
import { listedStates } from "./statuses.ts";

type Choices = Record<string, { isActive: boolean }>;

/** The members of Foundry's `TokenHUD` that are built on here. The typings have only a stub of it. */
export declare class CoreHud {
  get actor(): Actor.Implementation | null | undefined;
  protected _getStatusEffectChoices(): Choices;
}

/** The states that an actor's sheet offers. An NPC plays by the world's rule set. */
function ownStates(actor: Actor.Implementation): string[] {
  const ruleset = actor.type === "npc" ? worldRuleset() : findRuleset(snapshotOf(actor).system.ruleset);
  return ruleset?.states.map(({ id }) => id) ?? [];
}

/**
 * Keeps core's statuses, and other rule sets' states, off a token's HUD unless it has them. They stay in Foundry's
 * list, for macros and for vision. A status's own `hud` setting cannot do this, as it tells only actor types apart.
 * Call it in `init`, before modules add statuses, which are all offered.
 */
export function registerTokenHud(): void {
  const core = new Set(CONFIG.statusEffects.map(({ id }) => id));
  // By then, a module that has a HUD of its own has put it in place.
  Hooks.once("setup", () => {
    const Base: unknown = CONFIG.Token.hudClass;
    class TiradaTokenHud extends (Base as typeof CoreHud) {
      protected override _getStatusEffectChoices(): Choices {
        const own = [CONFIG.specialStatusEffects.DEFEATED, ...(this.actor ? ownStates(this.actor) : [])];
        const offered = Object.entries(super._getStatusEffectChoices()).filter(
          ([id, { isActive }]) => isActive || own.includes(id) || !(core.has(id) || listedStates.has(id)),
        );
        return Object.fromEntries(offered);
      }
    }
    Object.assign(CONFIG.Token, { hudClass: TiradaTokenHud });
  });
}
