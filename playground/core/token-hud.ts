import type { Token } from "./canvas";
import { CONFIG, type StatusEffect } from "./config";
import type { Actor } from "./documents/actor";
import type { TokenDocument } from "./documents/token";
import { game } from "./game";
import { getProperty } from "./objects";

export interface StatusChoice {
  id: string;
  title: string;
  src: string;
  isActive: boolean;
  isOverlay: boolean;
}

/** Some of core's statuses: each id, and the name of its picture. */
const CORE = {
  dead: "skull",
  unconscious: "unconscious",
  sleep: "sleep",
  stun: "daze",
  prone: "falling",
  blind: "blind",
  poison: "poison",
  invisible: "invisible",
};

export const coreStatuses: StatusEffect[] = Object.entries(CORE).map(([id, picture]) => ({
  id,
  name: id === "dead" ? "EFFECT.StatusDead" : id.replace(/^./, (first) => first.toUpperCase()),
  img: `icons/svg/${picture}.svg`,
}));

/** The part of Foundry's token HUD that says which statuses a token is offered. */
export class TokenHUD {
  object: Token | undefined;

  get document(): TokenDocument | undefined {
    return this.object?.document;
  }
  get actor(): Actor | null | undefined {
    return this.document?.actor;
  }

  /** As in Foundry, only the actor's own effect with that one status lights a choice, even if it is disabled. */
  _getStatusEffectChoices(): Record<string, StatusChoice> {
    const { actor } = this;
    const offered = CONFIG.statusEffects.filter(({ hud }) => {
      const types = getProperty(hud ?? {}, "actorTypes") as string[] | undefined;
      return hud !== false && (types?.includes(actor?.type ?? "") ?? true);
    });
    const choices = offered.map(({ id, _id, name, img }): [string, StatusChoice] => {
      const held =
        actor?.effects.filter((each) => (_id ? each.id === _id : each.statuses.size === 1 && each.statuses.has(id))) ??
        [];
      const isOverlay = held.some((effect) => effect.getFlag("core", "overlay"));
      return [id, { id, title: game.i18n.localize(name), src: img, isActive: held.length > 0, isOverlay }];
    });
    return Object.fromEntries(choices);
  }
}
