import type { Ref } from "../../engine/actor-snapshot.ts";

/** The token that a uuid is of, or that it is inside, as an unlinked token's actor is. */
export function findToken(uuid: string): TokenDocument.Implementation | undefined {
  const [, scene = "", token = ""] = /^Scene\.([^.]+)\.Token\.([^.]+)/.exec(uuid) ?? [];
  return game.scenes.get(scene)?.tokens.get(token);
}

/**
 * An actor in the world or on a scene. An unlinked token's shares its base actor's id, so only the uuid will do. That
 * uuid follows the token: once it is linked, the actor found is the world's, whose own uuid is another.
 */
export function findActor(uuid: string): Actor.Implementation | undefined {
  // `fromUuidSync` would throw for a token that has been linked since.
  const [, onToken, id] = /^(Scene\.[^.]+\.Token\.[^.]+\.)?Actor\.([^.]+)$/.exec(uuid) ?? [];
  return onToken ? (findToken(uuid)?.actor ?? undefined) : game.actors.get(id ?? "");
}

/** Whether two uuids mean one actor, as a token's does the actor's that it has been linked to. */
export function isSameActor(one: string | undefined, other: string | undefined): boolean {
  if (!one || !other) return false;
  return (findActor(one)?.uuid ?? one) === (findActor(other)?.uuid ?? other);
}

/** The name that the rules know an actor by. What a user is shown comes from `shownName`. */
export function actorName(actor: Actor.Implementation): string {
  return actor.token?.name ?? actor.name;
}

export function selectedTokens(): TokenDocument.Implementation[] {
  return (canvas?.tokens?.controlled ?? []).map(({ document }) => document);
}

export function targetedActors(): Ref[] {
  const refs = [...game.user.targets].flatMap(({ actor, name }) => (actor ? [{ uuid: actor.uuid, name }] : []));
  return refs.filter(({ uuid }, index) => refs.findIndex((each) => each.uuid === uuid) === index);
}
