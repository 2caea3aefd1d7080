import type { StatusEffect } from "./config";

/** v14's `CONFIG.statusEffects`: an array that is also keyed by id, with the faults of Foundry's own. */
export function keyedStatuses(statuses: StatusEffect[]): StatusEffect[] {
  const isIndex = (key: string | symbol): boolean => typeof key === "string" && /^\d+$/.test(key);
  const list = [...statuses];
  const byId = new Map(list.map((status) => [status.id, status]));
  return new Proxy(list, {
    get: (_, key) => (key in list ? Reflect.get(list, key) : byId.get(String(key))) as unknown,
    has: (_, key) => key in list || byId.has(String(key)),
    set(_, key, value: StatusEffect): boolean {
      if (key === "length") return Reflect.set(list, key, value);
      const index = isIndex(key) ? Number(key) : list.findIndex(({ id }) => id === key);
      const replaced = list[index];
      byId.set(value.id, value);
      // The harsher reading of the lost entries: a write over an index also unkeys the id that was there.
      if (replaced && isIndex(key)) byId.delete(replaced.id);
      list[index < 0 ? list.length : index] = value;
      return true;
    },
    // A repeated id makes the engine throw here.
    ownKeys: () => [...list.map(({ id }) => id), "length"],
    getOwnPropertyDescriptor: (_, key) =>
      Reflect.getOwnPropertyDescriptor(list, key) ??
      (byId.has(String(key)) ? { value: byId.get(String(key)), enumerable: true, configurable: true } : undefined),
  });
}
