import type { Bond, ActorSnapshot } from "../../../engine/actor-snapshot.ts";

export function wordsOf(text: string): string {
  const bare = text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().replaceAll("ı", "i");
  return ` ${bare.match(/[\p{L}\p{N}]+/gu)?.join(" ") ?? ""} `;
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
