import type { Ruleset } from "../../src/engine/ruleset.ts";
import { shippedRulesets } from "../../src/games/index.ts";

export function rulesetOf(rulesetId: string): Ruleset {
  const ruleset = shippedRulesets.find(({ id }) => id === rulesetId);
  if (!ruleset)
    throw new Error(
      `packs/${rulesetId}/ is named for no game in src/games/index.ts. Register the game, or delete the folder.`,
    );
  return ruleset;
}
