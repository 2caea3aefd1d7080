import { registerFeature } from "../../../engine/feature.ts";
import { checkCard } from "./check-card.ts";
import { requestCard } from "./request-card.ts";
import { SKILL_FIELDS, skillIds } from "./skill-rules.ts";

export { checkOdds, resolveCheck, type CheckInput, type CheckOutcome, type CheckResult } from "./resolve-check.ts";
export type * from "./check-calls.ts";
export type * from "./skill-rules.ts";

registerFeature({
  id: "skill-checks",
  isOn: (ruleset) => ruleset.skills !== undefined,
  rulesetFields: { skills: { kind: "group", fields: SKILL_FIELDS } },
  resourceFields: { skill: { kind: "skill" } },
  declares: (ruleset) => ({ skill: skillIds(ruleset) }),
  textSlots: ({ skills }) =>
    Object.entries(skills?.groups ?? {}).flatMap(([group, ids]) => [
      `group-${group}`,
      ...ids.map((id) => `${id}.name`),
    ]),
  cards: [checkCard, requestCard],
});
