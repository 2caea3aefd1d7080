import type { ActorSnapshot } from "../actor-snapshot.ts";
import { adjust, baseValue } from "../change.ts";
import { registerEffect } from "../effect-registry.ts";

declare module "../op.ts" {
  interface OpData {
    attribute: { attribute: string; upTo: number };
  }
}

/** It compares the stored value, so that a temporary bonus from an Active Effect does not block an improvement. */
export function canRise(actor: ActorSnapshot, attribute: string, upTo: number): boolean {
  return Number(baseValue(actor, `attributes.${attribute}`) ?? 0) < upTo;
}

/** Raises an attribute by 1. */
registerEffect({
  type: "attribute",
  perform: (actor, { attribute, upTo }) => ({
    changes: canRise(actor, attribute, upTo) ? adjust(actor, `attributes.${attribute}`, 1) : [],
  }),
});
