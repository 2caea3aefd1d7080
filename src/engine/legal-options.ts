import type { Move, Outcome, Picks } from "./move.ts";
import type { Condition } from "./effect.ts";

export interface Circumstances {
  attribute?: string | undefined;
  given?: string | undefined;
  picked?: string[];
}

export function conditionHolds(when: Condition | undefined, { attribute, given, picked = [] }: Circumstances): boolean {
  if (!when) return true;
  if (when.attribute && when.attribute !== attribute) return false;
  if (when.given && when.given !== given) return false;
  if (when.picked && !picked.includes(when.picked)) return false;
  return !(when.unpicked && picked.includes(when.unpicked));
}

export function legalOptions(move: Move, pick: Picks, circumstances: Circumstances): string[] {
  return pick.from.filter((id) => pick.any || conditionHolds(move.options?.[id]?.when, circumstances));
}

/** An outcome's pick or, if it has none, the pick inside its `hold` effect. */
export function picksOf(outcome: Outcome | undefined): Picks | undefined {
  return outcome?.pick ?? outcome?.effects?.find((effect) => effect.type === "hold")?.then.pick;
}

/** The key under which a character remembers having picked a once-only option. */
export function markOf({ id, basedOn = id }: Move, option: string): string {
  return `${basedOn}-${option}`.replaceAll(".", "-");
}
