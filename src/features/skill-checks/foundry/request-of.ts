import type { ActorSnapshot } from "../../../engine/actor-snapshot.ts";
import { isDead } from "../../../engine/states.ts";
import type { Move } from "../../../engine/move.ts";
import { findMove, rulesetOfMove } from "../../../engine/registry.ts";
import { refuse } from "../../../engine/rules-error.ts";
import { currentWorld, snapshotOf } from "../../../foundry/data/snapshot-of.ts";
import { actorOf, movesHeld } from "../../../foundry/roll/roller.ts";
import type { RollRequest } from "../rules/check-calls.ts";
import { prepareRequest } from "../rules/prepare-request.ts";
import type { RequestStart } from "../rules/check-start.ts";
import { findSkill, skillFor } from "../rules/skill-list.ts";
import { skillRulesetOf } from "../rules/skill-rules.ts";
import { opponentIn } from "./roll-check.ts";

export type RequestOptions = RollRequest<Actor.Implementation>;

/** Whether a character's rule set has skills, and this one is among those that they can roll. */
export function canCheck(character: ActorSnapshot, skill: string): boolean {
  return skillRulesetOf(character) !== undefined && skillFor(currentWorld(), character, skill) !== undefined;
}

/** The living members of the world's one party or, with none or several, every player character. */
export function wholeParty(): ActorSnapshot[] {
  const world = currentWorld();
  const [party, another] = world.actorsOfType("party");
  const members = another ? [] : (party?.system.members ?? []).flatMap(({ uuid }) => world.actor(uuid) ?? []);
  return (members.length ? members : world.characters()).filter((each) => !isDead(each));
}

function requestedMove(id: string, from: ActorSnapshot[]): Move {
  const held = from.flatMap(({ uuid }) => movesHeld(actorOf(uuid)));
  return findMove(id) ?? held.find((move) => move.id === id) ?? refuse("refusal.noMove", { move: id });
}

export function requestOf({ skill, move: id, actors, opponent: named, ...choices }: RequestOptions): RequestStart {
  const asked = actors ? [...new Set(actors.map(actorOf))].map(snapshotOf) : wholeParty();
  const move = skill ? undefined : requestedMove(id ?? "", asked);
  const ruleset = move && rulesetOfMove(move)?.id;
  const isAble = (each: ActorSnapshot): boolean =>
    skill ? canCheck(each, skill) : !ruleset || each.system.ruleset === ruleset;
  const who = actors ? asked : asked.filter(isAble);
  // If nobody can roll it because there is no such skill, that is the reason to give.
  if (skill && !who.length) findSkill(currentWorld(), undefined, skill);
  const opponent = opponentIn(
    { ...choices, opponent: named },
    who.map(({ uuid }) => uuid),
  );
  return prepareRequest(currentWorld(), move ?? skill ?? "", who, { ...choices, ...(opponent && { opponent }) });
}
