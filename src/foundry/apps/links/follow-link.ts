import { listFeatures, type Feature } from "../../../engine/feature.ts";
import { refuse } from "../../../engine/rules-error.ts";
import { actingFor } from "../../roll/acting-for.ts";
import type { RollLink } from "../../roll/roll-members.ts";

function selectedActors(): Actor.Implementation[] {
  return [...new Set((canvas?.tokens?.controlled ?? []).flatMap(({ actor }) => actor ?? []))];
}

/** The selected token's actor, or else the user's own character. */
function linkRoller(): Actor.Implementation {
  const { character, isGM } = game.user;
  const owned = character
    ? [character]
    : game.actors.filter(({ type, isOwner }) => !isGM && type === "character" && isOwner);
  const selected = selectedActors();
  const [actor, another] = selected.length ? selected : owned;
  if (!actor || another) refuse("enricher.whoRolls");
  return selected.length ? actor : actingFor(actor);
}

export function rollLink(link: RollLink, dialog: boolean): Promise<unknown> {
  return link.roll(linkRoller(), dialog);
}

function requestingFeature(): Feature | undefined {
  return listFeatures().find((feature) => feature.requestRoll);
}

export function canBeRequested(link: RollLink): boolean {
  return link.request !== undefined && requestingFeature() !== undefined;
}

/** Asks the selected characters, or else the whole party. */
export async function requestLink(link: RollLink, note: string): Promise<unknown> {
  const actors = selectedActors().filter(({ type }) => type === "character");
  return requestingFeature()?.requestRoll?.({ ...link.request?.(actors), ...(actors.length > 0 && { actors }), note });
}
