// Foundry stores whole values, so of two clients that read a number or a list and write it back at once, one is lost.
// They therefore take turns. One user keeps each actor's lock and says whose turn it is. The edit itself is made by
// the client that asked, with its own rights. The server keeps messages in order, so whoever is next has seen it.
import { findActor } from "../data/find-actor.ts";
import { emit, listen } from "./socket.ts";

/** How long anyone waits for the lock, or for its release. A frozen tab must not stop the others from playing. */
const PATIENCE_MS = 4000;

/** For each lock that this tab keeps, by the actor's uuid: when it will next be free. */
const queues = new Map<string, Promise<void>>();
/** The messages that this tab expects, by type and request. */
const expected = new Map<string, { from: User.Implementation; resolve(): void }>();
let isLeadingTab = (): Promise<boolean> => Promise.resolve(true);

/** Waits for a message about a request, or for its sender to leave. */
function hear(type: string, id: unknown, from: User.Implementation): Promise<unknown> {
  const key = `${type} ${String(id)}`;
  return new Promise<void>((resolve) => expected.set(key, { from, resolve })).then(() => expected.delete(key));
}

function patiently(promise: Promise<unknown>): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, PATIENCE_MS);
    void promise.then(() => resolve(clearTimeout(timer)));
  });
}

/** Waits until the lock is free, and then keeps it until `released`. */
function queueFor(uuid: string, released: Promise<unknown>): Promise<void> {
  const free = queues.get(uuid) ?? Promise.resolve();
  const freeAgain = free.then(() => patiently(released));
  queues.set(uuid, freeAgain);
  return free;
}

/**
 * Runs an edit while no other client, and no card, is editing this actor or its items. The edit must do its reading
 * inside, must not wait for a person, and must not lock the same actor again.
 * @example withActorLocked(actor, () => actor.update(updateBy(actor, "resources.hp.value", -1)))
 */
export async function withActorLocked<T>(actor: Actor.Implementation, edit: () => Promise<T>): Promise<T> {
  const { uuid } = actor;
  const keeper = game.users.activeGM ?? game.users.find((user) => user.active && owns(user, uuid));
  if (!keeper || !owns(game.user, uuid)) return edit();
  let release = (): void => undefined;
  if (keeper.isSelf && (await isLeadingTab())) {
    await queueFor(uuid, new Promise<void>((resolve) => (release = resolve)));
  } else {
    const id = foundry.utils.randomID();
    release = () => emit("unlock", { id });
    emit("lock", { id, uuid, to: keeper.id });
    await patiently(hear("locked", id, keeper));
  }
  try {
    return await edit();
  } finally {
    release();
  }
}

function owns(user: User.Implementation, uuid: string): boolean {
  return findActor(uuid)?.testUserPermission(user, "OWNER") ?? false;
}

/** Makes this tab ready to keep locks. Of one user's tabs, only the one that `leads` does so. */
export function keepActorLocks(leads: typeof isLeadingTab): void {
  isLeadingTab = leads;
  const grant = async (id: unknown, uuid: string, sender: User.Implementation): Promise<void> => {
    const released = hear("unlock", id, sender);
    if (!(await leads())) return;
    await queueFor(uuid, released);
    emit("locked", { id });
  };
  listen("lock", ({ id, uuid, to }, sender) => {
    if (to === game.user.id && owns(sender, String(uuid))) void grant(id, String(uuid), sender);
  });
  for (const type of ["locked", "unlock"]) {
    listen(type, ({ id }, sender) => {
      const waiting = expected.get(`${type} ${String(id)}`);
      if (waiting?.from === sender) waiting.resolve();
    });
  }
  Hooks.on("userConnected", (user, connected) => {
    if (!connected) for (const waiting of expected.values()) if (waiting.from === user) waiting.resolve();
  });
  // A write that was in flight will never be answered.
  game.socket.on("disconnect", () => queues.clear());
}
