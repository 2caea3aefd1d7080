import { snapshotOf } from "../data/snapshot-of.ts";

export function valueOf(actor: Actor.Implementation, resource: string): number | undefined {
  return snapshotOf(actor).system.resources[resource]?.value;
}

export function statesOf(actor: Actor.Implementation): string[] {
  return snapshotOf(actor).states.map(({ state }) => state);
}
