import { listFeatures, type RollInHand } from "../feature.ts";
import { textOf } from "../text.ts";
import type { Modifier } from "./line.ts";

/** The move's reasons that hold. One for advantage that another removes is still listed, with no effect. */
export function reasonsFor(roll: RollInHand, given: string | undefined): Modifier[] {
  const reasons = (roll.move.reasons ?? []).filter(
    ({ when }) =>
      (!when.given || when.given === given) &&
      listFeatures().every(({ occasion }) => occasion?.holds(when, roll) ?? true),
  );
  const blocked = reasons.some(({ suggests }) => suggests === "noAdvantage");
  return reasons.map(({ id, suggests }) => {
    const counts = suggests === "disadvantage" || (suggests === "advantage" && !blocked);
    return { source: textOf(roll.move, `reason-${id}`), ...(counts && { mode: suggests }) };
  });
}
