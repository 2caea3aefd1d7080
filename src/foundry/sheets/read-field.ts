import { parseFormula } from "../../engine/formula.ts";
import { listRulesets } from "../../engine/registry.ts";
import { refuse } from "../../engine/rules-error.ts";

/** Throws if a formula cannot be read. An item that nobody holds may name an attribute of any rule set. */
export function checkFormula(text: string, attributes?: Record<string, number>): void {
  const all = listRulesets().flatMap((ruleset) => ruleset.attributes.map((id) => [id, 0] as const));
  parseFormula(text, attributes ?? Object.fromEntries(all));
}

export function labelOf(field: HTMLInputElement): string {
  return field.ariaLabel ?? field.labels?.[0]?.textContent.trim() ?? "";
}

/** A field's value, ready to store. Throws, naming the cause, if it cannot be stored. */
export function readField(
  field: HTMLInputElement,
  attributes?: Record<string, number>,
): string | number | boolean | null {
  if (field.type === "checkbox") return field.checked;
  const label = labelOf(field);
  const text = field.value.trim();
  if (field.required && !text) refuse("sheet.refusal.blank", { label });
  if (field.type === "number") {
    if (!text && !field.validity.badInput && "optional" in field.dataset) return null;
    const value = Number(text);
    if (field.validity.badInput || !Number.isSafeInteger(value)) refuse("sheet.refusal.whole", { label });
    if (field.min && value < Number(field.min)) refuse("sheet.refusal.low", { label, min: field.min });
    if (field.max && value > Number(field.max)) refuse("sheet.refusal.high", { label, max: field.max });
    return value;
  }
  if (text && "formula" in field.dataset) checkFormula(text, attributes);
  return text;
}
