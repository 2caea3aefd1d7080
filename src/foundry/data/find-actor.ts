import type { Ref } from "../../engine/actor-snapshot.ts";

/** The token named by a token's uuid, or by the uuid of an unlinked token's actor. */
export function findToken(uuid: string): TokenDocument.Implementation | undefined {
  const [, scene = "", token = ""] = /^Scene\.([^.]+)\.Token\.([^.]+)/.exec(uuid) ?? [];
  return game.scenes.get(scene)?.tokens.get(token);
}

/**
 * Finds an actor in the world or on a scene by uuid. An id is not enough, as an unlinked token's actor shares its base
 * actor's id. If the token has since been linked, this gives the world's actor, which has a different uuid.
 */
export function findActor(uuid: string): Actor.Implementation | undefined {
  // `fromUuidSync` would throw for a token that has been linked since.
  const [, onToken, id] = /^(Scene\.[^.]+\.Token\.[^.]+\.)?Actor\.([^.]+)$/.exec(uuid) ?? [];
  return onToken ? (findToken(uuid)?.actor ?? undefined) : game.actors.get(id ?? "");
}

/** Whether two uuids lead to the same actor. Different ones can, once a token has been linked. */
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
