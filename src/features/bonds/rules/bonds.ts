import type { ActorSnapshot } from "../../../engine/actor-snapshot.ts";
import { wordsOf } from "../../../engine/plain-words.ts";

export interface Bond {
  id: string;
  /** The uuid or shipped id of the character named. If blank, the name is looked for in the text. */
  with: string;
  text: string;
}

export function names(bond: Bond, other: Pick<ActorSnapshot, "uuid" | "name" | "shippedId">): boolean {
  if (bond.with) return bond.with === other.uuid || bond.with === other.shippedId;
  const name = wordsOf(other.name);
  return name.trim() !== "" && wordsOf(bond.text).includes(name);
}

/** Bond with someone is the number of bonds that name them. */
export function bondWith(snapshot: ActorSnapshot, other: ActorSnapshot): number {
  return snapshot.system.bonds.filter((bond) => bond.text.trim() && names(bond, other)).length;
}
