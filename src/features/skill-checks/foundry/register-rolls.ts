import { registerFeature } from "../../../engine/feature.ts";
import { say } from "../../../engine/text.ts";
import { checkOdds, resolveCheck } from "../rules/resolve-check.ts";
import { readCheckLink } from "./check-link.ts";
import { attackAsCheck, rollOfferedCheck, skillRollables, skillRolling } from "./check-rollables.ts";
import { requestRoll } from "./request-roll.ts";
import { rollCheck } from "./roll-check.ts";

registerFeature({
  id: "skill-checks",
  rollables: skillRollables,
  attack: attackAsCheck,
  itemRolls: { skill: skillRolling },
  rollOffered: rollOfferedCheck,
  links: { check: readCheckLink },
  requestRoll,
  gmButtons: [
    { directory: "actors", label: say("request.start"), order: 10, press: () => requestRoll({ dialog: true }) },
  ],
  api: { resolveCheck, checkOdds, rollCheck, requestRoll },
});
