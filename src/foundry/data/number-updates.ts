import { adjust, baseValue } from "../../engine/change.ts";
import { refuse } from "../../engine/rules-error.ts";
import { highest, lowered } from "../../engine/stored-value.ts";
import { snapshotOf } from "./snapshot-of.ts";
import { isAffected, storedAt, storing } from "./stored-values.ts";

type Owner = Actor.Implementation;
type Update = Record<string, unknown>;

/** How far each way `updateTo` searches for a stored value that gives the wanted number. */
const REACH = 1000;

/**
 * The update that changes a number under `system` by so much, within the rules' limits. It is empty if nothing would
 * change. The stored value takes the change, so no Active Effect becomes permanent.
 * @example actor.update(updateBy(actor, "resources.hp.value", -3))
 */
export function updateBy(actor: Owner, path: string, by: number): Update {
  const snapshot = snapshotOf(actor);
  return adjust(snapshot, path, by).length ? storing(actor, path, baseValue(snapshot, path)) : {};
}

/**
 * The update after which a number under `system` reads `wanted`, or as near below it as Active Effects allow. It is
 * refused if they hold the number where it is. A resource is not held to its maximum.
 * @example actor.update(updateTo(actor, "armour", 3)) // stores 1 under an effect that adds 2
 */
export function updateTo(actor: Owner, path: string, wanted: number): Update {
  const isCount = path.endsWith(".value");
  if (!isAffected(actor, path)) return storing(actor, path, isCount ? Math.max(0, wanted) : wanted);
  const stored = storedAt<number>(actor, path);
  const { value, reads } = stored;
  const shown = reads(value);
  const goal = isCount ? Math.max(0, wanted) : wanted;
  if (shown === goal) return {};
  // Most effects add a constant, so first try moving the stored value by the same difference.
  let to = value + goal - shown;
  if (reads(to) !== goal) {
    const [low, high] = [Math.min(to, value) - REACH, Math.max(to, value) + REACH];
    const nearest = Math.max(reads(low), Math.min(goal, reads(high)));
    // Of several stored values that read alike, the one that is closest to the present one.
    to =
      nearest > shown && nearest === reads(high)
        ? highest(value, high, (each) => reads(each) < nearest) + 1
        : highest(low, high, (each) => reads(each) <= nearest);
  }
  if (reads(to) === shown) refuse("activeEffect.heldValue", { name: actor.name, value: shown });
  return storing(actor, path, isCount && to < value ? lowered(stored, to) : to);
}
