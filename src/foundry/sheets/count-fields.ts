import { refuse } from "../../engine/rules-error.ts";
import { withActorLocked } from "../referee/actor-lock.ts";
import { targetOf } from "./field-target.ts";
import { inTurn } from "./in-turn.ts";
import { labelOf } from "./read-field.ts";
import { countAfter, readCount } from "./typed-count.ts";

/** A field for a resource or a quantity. It is a text field, as a number field would drop the sign of "+2". */
export const COUNT_FIELD = "input[data-count]";

const STEPS: Record<string, string> = { ArrowUp: "+1", ArrowDown: "-1" };

/** Selects the number of the count that has the focus, so that typing "-3" replaces it. Half-typed text is left. */
export function selectCount(sheet?: HTMLElement): void {
  const field = sheet?.querySelector<HTMLInputElement>(`${COUNT_FIELD}:focus`);
  if (field && field.value === field.defaultValue) field.select();
}

/** Makes counts select on focus, and step with the arrow keys as number fields do. Call it after each drawing. */
export function watchCounts(sheet?: HTMLElement): void {
  for (const field of sheet?.querySelectorAll<HTMLInputElement>(COUNT_FIELD) ?? []) {
    field.onfocus = () => selectCount(sheet);
    field.onkeydown = (event) => {
      const step = STEPS[event.key];
      if (!step || field.value !== field.defaultValue) return;
      event.preventDefault();
      field.value = step;
      field.dispatchEvent(new Event("change", { bubbles: true }));
    };
  }
  selectCount(sheet);
}

/** Saves what was typed in a count. A change counts from the value at its turn, so quick entries add up. */
export function saveCount(
  document: Actor.Implementation | Item.Implementation,
  field: HTMLInputElement,
  save: (value: number) => Promise<unknown>,
): Promise<unknown> {
  const text = field.value;
  // Cleared at once, so that the same change can be typed again and is never sent twice.
  field.value = field.defaultValue;
  if (field.matches(":focus")) field.select();
  const typed = readCount(text, labelOf(field));
  const { holder = refuse("sheet.refusal.gone"), path } = targetOf(document, field.name);
  const numberAt = (at: string): number | undefined => {
    const found = foundry.utils.getProperty(holder, at);
    return typeof found === "number" ? found : undefined;
  };
  const edit = async (): Promise<unknown> => {
    const was = numberAt(path) ?? 0;
    const max = path.endsWith(".value") ? numberAt(path.replace(/value$/, "max")) : undefined;
    const now = countAfter(typed, was, max);
    return now === was ? undefined : save(now);
  };
  const actor = holder instanceof Actor ? holder : holder.actor;
  return inTurn(holder, () => (actor ? withActorLocked(actor, edit) : edit()));
}
