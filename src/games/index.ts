import { dungeon } from "./dungeon/rules/dungeon.ts";
import { eidos } from "./eidos/rules/eidos.ts";
import { accidentCard, turnCard } from "./eidos/rules/travel-cards.ts";
import { arriving, healing, spoiling, wounding } from "./eidos/rules/travel-ops.ts";
import { registerOpKind } from "../engine/op-kinds.ts";
import { registerCardKind } from "../engine/card/derive.ts";
import { harmCard } from "../engine/card/harm-card.ts";
import { moveCard } from "../engine/card/move-card.ts";
import { registerRuleset } from "../engine/registry.ts";
import type { Ruleset } from "../engine/ruleset.ts";
import { guardian } from "./guardian/rules/guardian.ts";
import { checkCard } from "../features/skill-checks/rules/check-card.ts";
import { requestCard } from "../features/skill-checks/rules/request-card.ts";
import { skills } from "./skills/rules/skills.ts";

export const shippedRulesets: readonly Ruleset[] = [dungeon, guardian, skills, eidos];

for (const ruleset of shippedRulesets) registerRuleset(ruleset);
registerCardKind(moveCard);
registerCardKind(harmCard);
registerCardKind(checkCard);
registerCardKind(requestCard);
registerCardKind(turnCard);
registerCardKind(accidentCard);
registerOpKind(arriving);
registerOpKind(wounding);
registerOpKind(healing);
registerOpKind(spoiling);
