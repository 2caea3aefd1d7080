import type { StoredValue } from "../../engine/stored-value.ts";
import { listActorTypes } from "./feature-types.ts";

type Owner = Actor.Implementation;

/** The paths under `system` of an actor's resources and other counters, which are never shown below 0. */
export function countPaths(system: object): string[] {
  const counters = listActorTypes().flatMap(([, type]) => type?.counters ?? []);
  return ["resources", ...counters].flatMap((group) =>
    Object.keys(foundry.utils.getProperty(system, group) ?? {}).map((id) => `${group}.${id}.value`),
  );
}

/** The update that stores a value at a path under `system`. */
export function storing(holder: Owner | Item.Implementation, path: string, value: unknown): Record<string, unknown> {
  const update = { [`system.${path}`]: value };
  const resource = /^resources\.[^.]+(?=\.)/.exec(path)?.[0];
  if (!resource || !(holder instanceof Actor) || foundry.utils.getProperty(holder._source.system, resource)) {
    return update;
  }
  // The actor has never stored this resource, so the update must hold both its value and its maximum.
  const start = storedValue(holder, `${resource}.value`);
  return { [`system.${resource}.value`]: start, [`system.${resource}.max`]: null, ...update };
}

/** Reads a value from a temporary actor made from `source`, so that Foundry itself applies every Active Effect. */
function prepared(source: object, path: string): unknown {
  const { system } = new Actor.implementation(source as Actor.CreateData);
  return foundry.utils.getProperty(system, path);
}

/** The value at a path under `system` without any Active Effect: what is stored or, failing that, the rule set's. */
export function storedValue(actor: Owner, path: string): unknown {
  const stored = foundry.utils.getProperty(actor._source.system, path);
  if (stored !== undefined && stored !== null) return foundry.utils.deepClone(stored);
  if (!isAffected(actor, path)) return foundry.utils.getProperty(actor.system, path);
  const source = actor.toObject();
  return prepared({ ...source, effects: [], items: source.items.map((item) => ({ ...item, effects: [] })) }, path);
}

/** Whether an Active Effect alters the value at a path under `system`. */
export function isAffected(actor: Owner, path: string): boolean {
  return foundry.utils.getProperty(actor.overrides, `system.${path}`) !== undefined;
}

/** What is stored at a path under `system`, and what would be shown for anything else stored there. */
export function storedAt<T>(actor: Owner, path: string): StoredValue<T> {
  const shown = foundry.utils.getProperty(actor.system, path);
  // An effect can supply a value that the actor does not have.
  const lacking = typeof shown === "number" ? 0 : typeof shown === "boolean" ? false : null;
  return {
    value: (storedValue(actor, path) ?? lacking) as T,
    reads(value) {
      const source = actor.toObject();
      for (const [key, each] of Object.entries(storing(actor, path, value)))
        foundry.utils.setProperty(source, key, each);
      return prepared(source, path) as T;
    },
  };
}

/** By path under `system`, each value that is not stored as it is shown. */
export function storedValues(actor: Owner): Record<string, StoredValue> {
  const { system } = actor._source;
  const altered = Object.keys(foundry.utils.flattenObject(foundry.utils.getProperty(actor.overrides, "system") ?? {}));
  const overdrawn = countPaths(system).filter((path) => Number(foundry.utils.getProperty(system, path)) < 0);
  return Object.fromEntries([...altered, ...overdrawn].map((path) => [path, storedAt(actor, path)]));
}
