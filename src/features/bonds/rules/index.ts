import { registerFeature } from "../../../engine/feature.ts";
import { say } from "../../../engine/text.ts";
import { bondWith, type Bond } from "./bonds.ts";

declare module "../../../engine/ruleset.ts" {
  interface Ruleset {
    /** Its characters write bonds with each other. */
    bonds?: boolean;
  }
}

declare module "../../../engine/actor-snapshot.ts" {
  interface ActorData {
    bonds: Bond[];
  }
}

registerFeature({
  id: "bonds",
  isOn: (ruleset) => ruleset.bonds === true,
  rulesetFields: { bonds: { kind: "flag" } },
  modifiers: ({ move, actor, ally }) =>
    ally && move.ally === "bond"
      ? [{ source: say("roll.bond", { name: ally.name }), value: bondWith(actor, ally) }]
      : [],
});
