import { listFeatures } from "../engine/feature.ts";
import { findMove, findRuleset, findState, rulesetOfState } from "../engine/registry.ts";
import type { Worded } from "../engine/text.ts";
import { findActorType, findItemType, type DocumentType } from "./data/feature-types.ts";

declare module "../engine/feature.ts" {
  interface Feature {
    /**
     * A game's folder of pictures. It holds an SVG file named for each move, state, skill and example actor.
     * @example icons: "modules/my-module/icons" // so the move `heist.getaway` shows getaway.svg
     */
    icons?: string;
  }
}

export const ICONS = "systems/tirada/assets/icons";

/** One of the system's own icons, by its name or by a shipped id of the form `<game>.<name>`. */
export function icon(name: string): string {
  return `${ICONS}/${name.replace(".", "/")}.svg`;
}

/** The picture of something with an id of the form `<game>.<name>`, if that game has pictures. */
export function gameIcon(id: string): string | undefined {
  const [game, ...name] = id.split(".");
  const folder = listFeatures().find((feature) => feature.id === game)?.icons;
  return folder && `${folder}/${name.join(".")}.svg`;
}

export function moveIcon({ id, basedOn = id }: Worded): string {
  return (findMove(basedOn) && gameIcon(basedOn)) ?? icon("move");
}

/** A state's picture in one rule set. Another rule set's state of the same id never lends its own. */
export function stateIcon(state: string, ruleset?: string): string {
  const owner = rulesetOfState(state, ruleset);
  const drawn = [owner, findRuleset(owner?.basedOn)].map(
    (each) => each?.states.some(({ id }) => id === state) && gameIcon(`${each.id}.${state}`),
  );
  return findState(state, ruleset)?.icon ?? (drawn.find(Boolean) || icon("state"));
}

function iconOfType(type: DocumentType | undefined, system: unknown): string | undefined {
  return typeof type?.icon === "function" ? type.icon({ ...(system ?? {}) }) : type?.icon;
}

/** The picture of an actor that has not been given one. */
export function actorIcon(type: string, system: unknown): string {
  return iconOfType(findActorType(type), system) ?? icon(type === "character" ? type : "npc");
}

/** The picture of an item that has not been given one. */
export function itemIcon(type: string, system: unknown): string {
  return iconOfType(findItemType(type), system) ?? icon(type === "move" ? type : "gear");
}
