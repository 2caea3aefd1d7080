import { storedValue } from "../data/stored-values.ts";
import { t } from "../words.ts";
import { targetOf } from "./field-target.ts";
import { effectNames, isOverridden } from "./shown-values.ts";

/** A field's limits are for the stored number, so they move with the one that is shown. */
function shiftLimits(field: Element, actor: Actor.Implementation, path: string): void {
  const added =
    Number(foundry.utils.getProperty(actor, path)) - Number(storedValue(actor, path.replace("system.", "")));
  for (const limit of ["min", "max"]) {
    const own = field.getAttribute(limit);
    if (own) field.setAttribute(limit, String(Number(own) + (added || 0)));
  }
}

/**
 * Marks each value on a freshly drawn sheet that an Active Effect changes, and names the effects. A number can still be
 * edited, as the effect's share can be taken out of it. Anything else is locked while the effect lasts.
 */
export function markAffected(sheet: HTMLElement, actor: Actor.Implementation): void {
  for (const field of sheet.querySelectorAll<HTMLElement>(":is(input, select, textarea)[name], [data-shows]")) {
    const { holder, path } = targetOf(actor, field.dataset.shows ?? field.getAttribute("name") ?? "");
    if (holder !== actor || !isOverridden(actor, path)) continue;
    const hint = t("effectList.changedBy", { effects: effectNames(actor, path) });
    delete field.dataset.tooltip;
    Object.assign(field.dataset, { affected: "", tooltipText: hint });
    field.setAttribute("aria-description", hint);
    if (field.matches("[type=number]")) shiftLimits(field, actor, path);
    else if (field.matches("select, [type=checkbox]")) field.toggleAttribute("disabled", true);
    else if (field.matches("input:not([data-count]), textarea")) field.toggleAttribute("readonly", true);
  }
}
