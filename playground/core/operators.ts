import type { Data } from "../protocol";
import { isPlain } from "./objects";
import { deprecated, isV14 } from "./release";

// v14 deletes and replaces with values, and v13 with keys. The stored world is kept with v13's keys in both.

export class ForcedDeletion {
  readonly __$OPERATOR$__ = "ForcedDeletion";
}

export class ForcedReplacement {
  readonly __$OPERATOR$__ = "ForcedReplacement";
  readonly value: unknown;

  constructor(value: unknown) {
    this.value = value;
  }
}

const OPERATOR_KEY = /^[-=]=/;

/** A system's changes, with v13's keys. On v14, such a key that the system wrote itself is deprecated. */
export function withOperatorKeys(changes: Data): Data {
  if (!isV14()) return changes;
  const entries = Object.entries(changes).map(([key, value]): [string, unknown] => {
    if (OPERATOR_KEY.test(key)) deprecated(`The update key "${key}"`, "_del or _replace");
    if (value instanceof ForcedDeletion) return [`-=${key}`, null];
    if (value instanceof ForcedReplacement) return [`==${key}`, value.value];
    return [key, isPlain(value) ? withOperatorKeys(value) : value];
  });
  return Object.fromEntries(entries);
}

/** Changes that have v13's keys, as this version of Foundry writes them. */
export function withOwnOperators(changes: Data): Data {
  if (!isV14()) return changes;
  const entries = Object.entries(changes).map(([key, value]): [string, unknown] => {
    if (key.startsWith("-=")) return [key.slice(2), new ForcedDeletion()];
    if (key.startsWith("==")) return [key.slice(2), new ForcedReplacement(value)];
    return [key, isPlain(value) ? withOwnOperators(value) : value];
  });
  return Object.fromEntries(entries);
}

/** Changes without their deletions and replacements. */
export function withoutOperators<T extends Data>(changes: T): T {
  const kept = Object.entries(changes).filter(([key]) => !OPERATOR_KEY.test(key));
  return Object.fromEntries(kept.map(([key, value]) => [key, isPlain(value) ? withoutOperators(value) : value])) as T;
}
