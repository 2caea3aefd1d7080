import { openCardsOf } from "../chat/open-cards.ts";
import { findActor, targetedActors } from "../data/find-actor.ts";
import { snapshotOf } from "../data/snapshot-of.ts";
import { shownName } from "../data/shown-name.ts";
import { withActorLocked } from "../referee/actor-lock.ts";
import { refuse } from "../../engine/rules-error.ts";
import type { Ref, ActorSnapshot } from "../../engine/actor-snapshot.ts";
import { moveOf } from "../data/move-of.ts";
import type { Move } from "../../engine/move.ts";

/** An actor, or its uuid. */
export type ActorLike = Actor.Implementation | string;

export function actorOf(actor: ActorLike): Actor.Implementation {
  const uuid = typeof actor === "string" ? actor : actor?.uuid;
  return findActor(uuid) ?? refuse("refusal.gone", { name: typeof actor === "string" ? actor : String(actor?.name) });
}

/** An actor that this user may roll for. */
export function rollerOf(actor: ActorLike): Actor.Implementation {
  const found = actorOf(actor);
  return found.isOwner ? found : refuse("refusal.notYours", { name: shownName(found) });
}

/** A roller's snapshot. It leaves out any carried bonus that an earlier card has used but not yet taken away. */
export function rollerSnapshot(actor: Actor.Implementation): ActorSnapshot {
  const snapshot = snapshotOf(rollerOf(actor));
  const { carried } = snapshot.system;
  snapshot.system.carried = carried.filter(({ id }) => !openCardsOf(actor.uuid, `carried ${id}`).length);
  return snapshot;
}

/**
 * Runs `roll`, which reads the roller and posts the card. If the roller carries a bonus, no other roll of theirs starts
 * meanwhile, on any client, so the next one finds the bonus used.
 */
export function claimingBonuses<T>(actor: Actor.Implementation, roll: () => Promise<T>): Promise<T> {
  return rollerSnapshot(actor).system.carried.length ? withActorLocked(actor, roll) : roll();
}

/** The given targets, or else those that the user has targeted. */
export function targetsFrom(targets: ActorLike[] | undefined): Ref[] {
  if (!targets) return targetedActors();
  return [...new Set(targets.map(actorOf))].map(({ uuid, token, name }) => ({ uuid, name: token?.name ?? name }));
}

/** The ids of the items whose last card still has picks or effects to come. */
export function busyItems(actor: Actor.Implementation): string[] {
  return [...actor.items.keys()].filter((id) => openCardsOf(actor.uuid, `item ${id}`).length);
}

export function movesHeld(actor: Actor.Implementation): Move[] {
  return actor.items.contents.flatMap((item) => moveOf(item) ?? []);
}
