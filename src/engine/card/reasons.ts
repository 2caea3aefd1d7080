import { inUse } from "../gear.ts";
import type { Move, Reason } from "../move.ts";
import type { ActorSnapshot, ItemSnapshot } from "../actor-snapshot.ts";
import { textOf } from "../text.ts";
import type { Modifier } from "./line.ts";

interface Known {
  actor: ActorSnapshot;
  party: ActorSnapshot | undefined;
  given: string | undefined;
  spell: ItemSnapshot | undefined;
}

function applies({ when }: Reason, { actor, party, given, spell }: Known): boolean {
  const placed = party?.system.members?.filter(({ position }) => position === when.position).length ?? 0;
  return (
    (!when.given || when.given === given) &&
    (!when.position || placed >= (when.members ?? 1)) &&
    (!when.pace || when.pace === party?.system.pace) &&
    (!when.headgear || actor.items.some((item) => inUse(item) && item.system.headgear === when.headgear)) &&
    (!when.unmastered || spell?.system.mastered === false)
  );
}

/** The move's reasons that hold. One for advantage that another removes is still listed, with no effect. */
export function reasonsFor(move: Move, known: Known): Modifier[] {
  const reasons = (move.reasons ?? []).filter((reason) => applies(reason, known));
  const blocked = reasons.some(({ suggests }) => suggests === "noAdvantage");
  return reasons.map(({ id, suggests }) => {
    const counts = suggests === "disadvantage" || (suggests === "advantage" && !blocked);
    return { source: textOf(move, `reason-${id}`), ...(counts && { mode: suggests }) };
  });
}
