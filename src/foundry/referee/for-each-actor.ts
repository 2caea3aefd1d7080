import { withActorLocked } from "./actor-lock.ts";
import { NoLongerReferee } from "./no-longer-referee.ts";

/**
 * Runs `write` for all the actors at once, so that ten targets take as many round trips as one. The exception is a
 * world actor together with its unlinked tokens. They inherit its data, so these take turns, in the order given.
 * Each actor is locked while it is written.
 *
 * If a write fails, this waits for the rest before it throws. The caller can then roll back with nothing in flight.
 */
export async function forEachActor<T>(
  actors: Actor.Implementation[],
  write: (actor: Actor.Implementation) => Promise<T>,
): Promise<T[]> {
  // An unlinked token's actor has the id of its base actor.
  const worldActorIds = new Set(actors.filter(({ isToken }) => !isToken).map(({ id }) => id));
  const queues = new Map<string | null, Promise<unknown>>();
  const writes = actors.map((actor) => {
    const queue = worldActorIds.has(actor.id) ? actor.id : actor.uuid;
    const written = (queues.get(queue) ?? Promise.resolve()).then(() => withActorLocked(actor, () => write(actor)));
    queues.set(queue, written);
    return written;
  });

  const results = await Promise.allSettled(writes);
  const errors = results.flatMap((result): unknown[] => (result.status === "rejected" ? [result.reason] : []));
  if (errors.length) throw errors.find((error) => error instanceof NoLongerReferee) ?? errors[0];
  return Promise.all(writes);
}
