import { featuresOf, listFeatures, type Feature } from "../../engine/feature.ts";
import { findRuleset } from "../../engine/registry.ts";
import type { Ruleset } from "../../engine/ruleset.ts";
import { statesRulesetOfActor } from "../data/actor-ruleset.ts";
import { worldRuleset } from "../settings.ts";
import { unlessBroken } from "./broken-part.ts";
import type { SheetDocument, SheetHints, SheetPart } from "./sheet-part.ts";

function rulesetInPlay(document: SheetDocument): Ruleset | undefined {
  const actor = document instanceof Actor ? document : document.actor;
  return actor ? findRuleset(statesRulesetOfActor(actor)) : worldRuleset();
}

/** The parts that features have for a document's type, whether or not they show now. Each id starts with its feature's. */
export function featureParts<D extends SheetDocument>(
  document: D,
  listOf: (feature: Feature) => SheetPart<D>[] | undefined,
): SheetPart<D>[] {
  const on = featuresOf(rulesetInPlay(document));
  const partsOf = (feature: Feature): SheetPart<D>[] | undefined =>
    listOf(feature)
      ?.filter(({ types = ["character"] }) => types.includes(document.type))
      .map((part) => ({ shows: () => on.includes(feature), ...part, id: `${feature.id}-${part.id}` }));
  return listFeatures().flatMap((feature) => unlessBroken(feature.id, () => partsOf(feature)) ?? []);
}

/** What the features of a rule set ask of the core's parts, all together. */
export function sheetHintsOf(ruleset: Ruleset | undefined): Required<SheetHints> {
  const all = featuresOf(ruleset).flatMap(
    (feature) => unlessBroken(feature.id, () => ruleset && feature.sheetHints?.(ruleset)) ?? [],
  );
  return {
    derivedResources: all.flatMap((hints) => hints.derivedResources ?? []),
    ownActions: all.flatMap((hints) => hints.ownActions ?? []),
    fixedMaxima: all.some((hints) => hints.fixedMaxima),
    numericBonuses: all.some((hints) => hints.numericBonuses),
  };
}
