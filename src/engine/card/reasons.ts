import { listFeatures, type RollInHand } from "../feature.ts";
import type { Occasion } from "../move.ts";
import { textOf } from "../text.ts";
import type { Modifier } from "./line.ts";

/** A circumstance that no feature knows, because its module is off, never holds. */
function occasionHolds(when: Occasion, roll: RollInHand, given: string | undefined): boolean {
  const occasions = listFeatures().flatMap(({ occasion }) => occasion ?? []);
  const isKnown = (name: string): boolean => name === "given" || occasions.some(({ fields }) => name in fields);
  if (when.given && when.given !== given) return false;
  return Object.keys(when).every(isKnown) && occasions.every((occasion) => occasion.holds(when, roll));
}

/** The move's reasons that hold. One for advantage that `noAdvantage` cancels is still listed, with no mode. */
export function reasonsFor(roll: RollInHand, given: string | undefined): Modifier[] {
  const reasons = (roll.move.reasons ?? []).filter(({ when }) => occasionHolds(when, roll, given));
  const blocked = reasons.some(({ suggests }) => suggests === "noAdvantage");
  return reasons.map(({ id, suggests }) => {
    const counts = suggests === "disadvantage" || (suggests === "advantage" && !blocked);
    return { source: textOf(roll.move, `reason-${id}`), ...(counts && { mode: suggests }) };
  });
}
