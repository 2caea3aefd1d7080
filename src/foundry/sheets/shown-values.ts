import { updateTo } from "../data/number-updates.ts";
import { storing } from "../data/stored-values.ts";
import { warn } from "../notify.ts";
import { withActorLocked } from "../referee/actor-lock.ts";
import { changesOf } from "../version.ts";
import { listed, t } from "../words.ts";
import { refuse } from "../../engine/rules-error.ts";
import { say } from "../../engine/text.ts";

type Owner = Actor.Implementation;

/** Whether an Active Effect changes the value at a path, or any part of it. */
export function isOverridden(actor: Owner, path: string): boolean {
  return foundry.utils.getProperty(actor.overrides, path) !== undefined;
}

export function effectNames(actor: Owner, path: string): string {
  const effects = actor.appliedEffects.filter((effect) =>
    changesOf(effect).some(({ key }) => `${key}.`.startsWith(`${path}.`) || path.startsWith(`${key}.`)),
  );
  // A module can change a value under a key of its own.
  return listed([...new Set(effects.map(({ name }) => name))]) || t("effectList.title");
}

function refuseAsOverridden(actor: Owner, path: string): never {
  return refuse("effectList.locked", { effects: effectNames(actor, path) });
}

/** `null` empties an optional number, whatever an effect then adds to it. */
function updateFor(actor: Owner, path: string, value: unknown): object {
  const own = path.startsWith("system.") && path.replace("system.", "");
  if (own && typeof value === "number") return updateTo(actor, own, value);
  if (value === null || !isOverridden(actor, path)) return own ? storing(actor, own, value) : { [path]: value };
  return foundry.utils.getProperty(actor, path) === value ? {} : refuseAsOverridden(actor, path);
}

/** Makes an actor read as given at each path, in one write, storing nothing that an Active Effect supplies. */
export async function setShown(actor: Owner, values: Record<string, unknown>): Promise<unknown> {
  const wanted = Object.entries(values);
  const update = {};
  for (const [path, value] of wanted) Object.assign(update, updateFor(actor, path, value));
  const saved = await actor.update(update);
  for (const [path, value] of wanted) {
    const missed = value !== null && isOverridden(actor, path) && foundry.utils.getProperty(actor, path) !== value;
    if (missed) warn(say("effectList.held", { effects: effectNames(actor, path) }));
  }
  return saved;
}

/** A list as it is stored, without the entries that Active Effects add. */
export function storedList<T>(document: Owner | Item.Implementation, path: string): T[] {
  return foundry.utils.deepClone(foundry.utils.getProperty(document._source, path) ?? []) as T[];
}

/** Rewrites the stored list. An edit that changes nothing there was aimed at an effect's entry, and is refused. */
export function editList<T>(actor: Owner, path: string, edit: (list: T[]) => T[]): Promise<unknown> {
  return withActorLocked(actor, () => {
    const [before, after] = [storedList<T>(actor, path), edit(storedList<T>(actor, path))];
    if (isOverridden(actor, path) && JSON.stringify(before) === JSON.stringify(after)) refuseAsOverridden(actor, path);
    return actor.update({ [path]: after });
  });
}
