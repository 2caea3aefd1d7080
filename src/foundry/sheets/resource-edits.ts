import { snapshotOf } from "../data/snapshot-of.ts";
import { setShown } from "./shown-values.ts";

/** Sets a resource's `value` or its `max`. A lower maximum takes the value down with it. */
export async function setResource(actor: Actor.Implementation, id: string, part: string, to: number): Promise<unknown> {
  const path = `system.resources.${id}`;
  if (part !== "max") return setShown(actor, { [`${path}.value`]: to });
  // A maximum of 0 means the rule set's own.
  await setShown(actor, { [`${path}.max`]: to || null });
  const { value = 0, max = null } = snapshotOf(actor).system.resources[id] ?? {};
  return max !== null && value > max && setShown(actor, { [`${path}.value`]: max });
}
