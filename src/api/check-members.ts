import type { Feature } from "../engine/feature.ts";
import { expected, oneOf } from "../engine/rules-error.ts";

const FUNCTIONS = ["rollables", "attack", "rollOffered", "requestRoll", "stories"] as const;
const TABLES = ["itemRolls", "hotbarDrops", "moveDialog", "opens", "links", "api"] as const;

function checkFunction(path: string, value: unknown): void {
  if (typeof value !== "function") expected(path, "a function", value);
}

/** Throws for a mistake in the members by which a feature starts rolls, so that it shows at once and not at a click. */
export function checkRollMembers(name: string, feature: Omit<Feature, "id">, api: object): void {
  if (!feature || typeof feature !== "object") expected(name, "an object", feature);
  for (const key of FUNCTIONS) if (feature[key] !== undefined) checkFunction(`${name}.${key}`, feature[key]);
  for (const key of TABLES) {
    const table: unknown = feature[key] ?? {};
    if (!table || typeof table !== "object" || Array.isArray(table)) {
      expected(`${name}.${key}`, "functions by name", table);
    }
    for (const [each, value] of Object.entries(table)) checkFunction(`${name}.${key}.${each}`, value);
  }
  for (const word of Object.keys(feature.links ?? {})) {
    if (!/^[a-z][a-z\d-]*$/.test(word)) expected(`${name}.links`, "words in lower case", word);
  }
  for (const call of Object.keys(feature.api ?? {})) {
    if (call in api) expected(`${name}.api`, "names that the API does not have yet", call);
  }
  const { gmButtons = [] } = feature;
  if (!Array.isArray(gmButtons)) expected(`${name}.gmButtons`, "a list", gmButtons);
  gmButtons.forEach((button, index) => {
    oneOf(`${name}.gmButtons[${index}].directory`, button?.directory, ["actors", "items"]);
    if (!button.label) expected(`${name}.gmButtons[${index}].label`, "text", button.label);
    checkFunction(`${name}.gmButtons[${index}].press`, button.press);
  });
}
