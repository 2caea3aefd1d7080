import { featuresOf, listFeatures, type Feature } from "../feature.ts";
import { valuesIn, type Field } from "../fields.ts";
import { findRuleset } from "../registry.ts";
import type { Ruleset } from "../ruleset.ts";
import { say } from "../text.ts";
import { choices, fail, type Path } from "./fault.ts";
import { distinct } from "./sense.ts";

/** The ids that `features` may list. The engine's own feature and those of other games are not among them. */
function optionalFeatures(ruleset: Ruleset): string[] {
  const forOthers = ({ id, isOn }: Feature): boolean => id !== "core" && (isOn !== undefined || !findRuleset(id));
  return listFeatures().flatMap((feature) => (feature.id === ruleset.id || forOthers(feature) ? [feature.id] : []));
}

/** A feature cannot work without a field that is needed, nor without a group that holds one. */
function isNeeded(field: Field): boolean {
  return field.needed ?? (field.kind === "group" && Object.values(field.fields).some(({ needed }) => needed));
}

/** Checks that each feature that a rule set turns on exists, and has the fields that it needs. */
export function checkFeatures(ruleset: Ruleset): void {
  const known = optionalFeatures(ruleset);
  distinct(["features"], ruleset.features);
  ruleset.features?.forEach((id, index) => {
    if (!known.includes(id)) fail(say("homebrew.unknownFeature", { id, known: choices(known) }), ["features", index]);
  });
  for (const { id, rulesetFields = {}, resourceFields = {} } of featuresOf(ruleset)) {
    const demand = (data: object, path: Path, field: string): void => {
      if (Reflect.get(data, field) === undefined) fail(say("homebrew.featureNeeds", { id, field }), [...path, field]);
    };
    for (const [name, field] of Object.entries(rulesetFields)) if (isNeeded(field)) demand(ruleset, [], name);
    for (const [name, { needed }] of Object.entries(resourceFields)) {
      if (needed) ruleset.resources.forEach((resource, index) => demand(resource, ["resources", index], name));
    }
  }
}

/** The ids that features' fields declare, by the kind of field that can name them. Refuses one declared twice. */
export function declaredIds(ruleset: Ruleset): [kind: string, id: string[]][] {
  return listFeatures().flatMap(({ declares, rulesetFields = {} }) =>
    Object.entries(declares?.(ruleset) ?? {}).map(([kind, ids = []]): [string, string[]] => {
      const seen = new Set<string>();
      for (const id of ids) {
        if (seen.has(id)) {
          const values = valuesIn(rulesetFields, ruleset);
          const repeat = values.findLast(({ field, value }) => field.kind === "id" && value === id);
          fail(say("homebrew.twice", { id }), repeat?.path);
        }
        seen.add(id);
      }
      return [kind, ids];
    }),
  );
}
