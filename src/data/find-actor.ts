import type { Ref } from "../rules/engine/sheet.ts";

/** An actor in the world or on a scene. An unlinked token's shares its base actor's id, so only the uuid will do. */
export function findActor(uuid: string): Actor.Implementation | undefined {
  try {
    const found: unknown = fromUuidSync(uuid, { strict: false });
    return found instanceof Actor && found.uuid === uuid && !found.pack ? (found as Actor.Implementation) : undefined;
  } catch {
    // Foundry throws for a token that has been linked since.
    return undefined;
  }
}

/** The name that an actor goes by on cards and in dialogs. */
export function actorName(actor: Actor.Implementation): string {
  return actor.token?.name ?? actor.name;
}

export function targetedActors(): Ref[] {
  const refs = [...game.user.targets].flatMap(({ actor, name }) => (actor ? [{ uuid: actor.uuid, name }] : []));
  return refs.filter(({ uuid }, index) => refs.findIndex((each) => each.uuid === uuid) === index);
}
