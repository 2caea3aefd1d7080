import { targetedActors } from "../../data/find-actor.ts";
import { refuse } from "../../../engine/rules-error.ts";
import { actingFor } from "../../roll/acting-for.ts";
import { requestRoll } from "../../../features/skill-checks/foundry/request-roll.ts";
import { rollCheck } from "../../../features/skill-checks/foundry/roll-check.ts";
import { rollMove } from "../../roll/roll-move.ts";
import type { RollLink } from "./read-link.ts";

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

/** A link that names a counter is opposed by the user's target, whatever difficulty it gives. */
function optionsOf(link: RollLink, not: Actor.Implementation[]): object {
  if ("move" in link) return link.attribute ? { attribute: link.attribute } : {};
  if (!link.counter) return link.task;
  const target = targetedActors().find(({ uuid }) => !not.some((actor) => actor.uuid === uuid));
  return { ...link.task, opponent: target?.uuid ?? refuse("enricher.noOpponent") };
}

export function rollLink(link: RollLink, dialog: boolean): Promise<unknown> {
  const actor = linkRoller();
  const options = { ...optionsOf(link, [actor]), dialog };
  return "move" in link ? rollMove(actor, link.move.id, options) : rollCheck(actor, link.skill.id, options);
}

/** Asks the selected characters, or else the whole party. */
export function requestLink(link: RollLink, note: string): Promise<unknown> {
  const actors = selectedActors().filter(({ type }) => type === "character");
  const what = "move" in link ? { move: link.move.id } : { skill: link.skill.id };
  return requestRoll({ ...what, ...optionsOf(link, actors), ...(actors.length > 0 && { actors }), note });
}
