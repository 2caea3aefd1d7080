import { postCard } from "../../../foundry/chat/post-card.ts";
import type { Message } from "../../../foundry/chat/seats.ts";
import { currentWorld, snapshotOf } from "../../../foundry/data/snapshot-of.ts";
import type { Move } from "../../../engine/move.ts";
import { findMove, rulesetOfMove } from "../../../engine/registry.ts";
import { refuse } from "../../../engine/rules-error.ts";
import type { ActorSnapshot } from "../../../engine/actor-snapshot.ts";
import type { RequestChoices } from "../rules/prepare-request.ts";
import { prepareRequest } from "../rules/prepare-request.ts";
import type { RequestStart } from "../rules/request-card.ts";
import { skills } from "../../../games/skills/rules/skills.ts";
import { opponentIn } from "./roll-check.ts";
import { actorOf, movesHeld, type ActorLike } from "../../../foundry/roll/roller.ts";

export interface RequestOptions extends Omit<RequestChoices, "opponent"> {
  /** A skill's id, or else `move`. */
  skill?: string;
  /** The id of a shipped move, or of one that the characters hold. */
  move?: string;
  /** If left out, the whole party: those of its members who play by that rule set. */
  actors?: ActorLike[];
  /** If left out, the GM's first target, unless a difficulty is given. `null` for none. */
  opponent?: ActorLike | null | undefined;
  dialog?: boolean;
}

/** The members of the world's one party or, with none or several, every player character. */
export function wholeParty(): ActorSnapshot[] {
  const world = currentWorld();
  const [party, another] = world.actorsOfType("party");
  const members = another ? [] : (party?.system.members ?? []).flatMap(({ uuid }) => world.actor(uuid) ?? []);
  return members.length ? members : world.characters();
}

function requestedMove(id: string, from: ActorSnapshot[]): Move {
  const held = from.flatMap(({ uuid }) => movesHeld(actorOf(uuid)));
  return findMove(id) ?? held.find((move) => move.id === id) ?? refuse("refusal.noMove", { move: id });
}

export function requestOf({ skill, move: id, actors, opponent: named, ...choices }: RequestOptions): RequestStart {
  const asked = actors ? [...new Set(actors.map(actorOf))].map(snapshotOf) : wholeParty();
  const move = skill ? undefined : requestedMove(id ?? "", asked);
  const ruleset = move ? rulesetOfMove(move)?.id : skills.id;
  const who = actors || !ruleset ? asked : asked.filter(({ system }) => system.ruleset === ruleset);
  const opponent = opponentIn(
    { ...choices, opponent: named },
    who.map(({ uuid }) => uuid),
  );
  return prepareRequest(currentWorld(), move ?? skill ?? "", who, { ...choices, ...(opponent && { opponent }) });
}

/** Asks one character or several for a check or a move, on one card. */
export async function requestRoll(options: RequestOptions = {}): Promise<Message | undefined> {
  if (!game.user.isGM) refuse("refusal.gmOnly");
  const chosen = options.dialog ? await (await import("./request-form.ts")).askRequest(options) : options;
  return chosen && postCard(requestOf(chosen), { forTable: true });
}
