import type { Preference, Stored } from "../../format.ts";

/** What a step can change: the `system` of a type of actor, item or message, a setting, or the waiting panel's flag. */
export type Subject = Actor.SubType | Item.SubType | ChatMessage.SubType | Preference;

/**
 * What one format changed. Each function edits its data in place. It may get only part of the data, and may get it
 * twice, so it acts on old keys alone, deletes them, and fills in no default. See docs/compatibility.md.
 */
export type Step = { format: number } & Partial<Record<Subject, (data: Stored) => void>>;

/** Format 1 wrapped the op of a module as `module`, and that of a game as `custom`. Each now has its own type. */
function unwrapOps({ ledger }: Stored): void {
  for (const entry of Array.isArray(ledger) ? (ledger as ({ op?: Stored } | null)[]) : []) {
    if (entry?.op?.type === "module") entry.op = { type: entry.op.kind, data: entry.op.data };
    else if (entry?.op?.type === "custom") entry.op = { type: entry.op.name, data: entry.op.data };
  }
}

/** Oldest first. Format 1 is the first, so nothing leads to it. */
export const STEPS: Step[] = [{ format: 2, card: unwrapOps }];
