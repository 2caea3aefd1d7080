import type { Preference, Stored } from "../../format.ts";

/** What a step can change: the `system` of a type of actor, item or message, a setting, or the waiting panel's flag. */
export type Subject = Actor.SubType | Item.SubType | ChatMessage.SubType | Preference;

/**
 * What one format changed. Each function edits its data in place. It may get only part of the data, and may get it
 * twice, so it acts on old keys alone, deletes them, and fills in no default. See docs/compatibility.md.
 */
export type Step = { format: number } & Partial<Record<Subject, (data: Stored) => void>>;

/** Oldest first. Format 1 is the first, so nothing leads to it. */
export const STEPS: Step[] = [];
