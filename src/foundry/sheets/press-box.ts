import { withActorLocked } from "../referee/actor-lock.ts";

/** For each count with a press on its way, by the actor's uuid and the path: the number that was pressed. */
const pressed = new Map<string, { to: number }>();

/**
 * Moves a count to the box or the segment that was pressed. If a card or another user changes the count meanwhile,
 * both changes stand, as the press is kept as a difference from the number that the user saw.
 */
export async function pressBox(
  actor: Actor.Implementation,
  path: string,
  to: number,
  save: (value: number) => Promise<unknown>,
): Promise<unknown> {
  const read = (): number => Number(foundry.utils.getProperty(actor, path) ?? 0);
  const [key, press] = [`${actor.uuid} ${path}`, { to }];
  const seen = pressed.get(key)?.to ?? read();
  pressed.set(key, press);
  try {
    return await withActorLocked(actor, () => {
      const max = Number(foundry.utils.getProperty(actor, path.replace(/value$/, "max")) ?? Infinity);
      return save(Math.max(0, Math.min(read() + to - seen, Math.max(max, to))));
    });
  } finally {
    if (pressed.get(key) === press) pressed.delete(key);
  }
}
