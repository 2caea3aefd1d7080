import type { Change } from "./change.ts";
import type { Op } from "./op.ts";
import { refuse } from "./rules-error.ts";
import type { ActorSnapshot } from "./actor-snapshot.ts";
import type { Text } from "./text.ts";

/** An op that a rule set adds to the engine's own. Cards store its name and its data, which must survive JSON. */
export interface OpKind<Data> {
  name: string;
  /** Changes a copy of an actor, and lists the changes. Whatever it creates gets an id derived from `seed`. */
  perform(snapshot: ActorSnapshot, data: Data, seed: string): Change[];
  /** What the card says of it, in place of the list of changes. */
  describe?(data: Data): Text;
}

const kinds = new Map<string, OpKind<unknown>>();

export function registerOpKind<Data>(kind: OpKind<Data>): void {
  kinds.set(kind.name, kind);
}

export function opOf<Data>({ name }: OpKind<Data>, data: Data): Op {
  return { type: "custom", name, data };
}

export function findOpKind(name: string): OpKind<unknown> | undefined {
  return kinds.get(name);
}

export function opKindOf(name: string): OpKind<unknown> {
  return kinds.get(name) ?? refuse("refusal.unknownCard", { kind: name });
}
