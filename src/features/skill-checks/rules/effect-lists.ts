import { say, type Text } from "../../../engine/text.ts";

/** What an entry of each list can do, besides what its words say. */
export const DEEDS = {
  critical: ["companion"],
  combat: ["companion", "extraDamage"],
  failure: ["retry", "pass", "passHurt"],
} as const;

export type ListName = keyof typeof DEEDS;

export interface ListEntry {
  id: string;
  /** The GM's own words, in place of the shipped ones for this id. */
  text?: string;
  does?: (typeof DEEDS)[ListName][number];
}

export type EffectLists = Record<ListName, ListEntry[]>;

export const usualLists: EffectLists = {
  critical: [
    { id: "companion", does: "companion" },
    { id: "information" },
    { id: "fast" },
    { id: "impress" },
    { id: "enrage" },
    { id: "discreet" },
  ],
  combat: [{ id: "initiative" }, { id: "extraDamage", does: "extraDamage" }, { id: "draw" }],
  failure: [
    { id: "trouble", does: "retry" },
    { id: "hurt", does: "passHurt" },
    { id: "slow", does: "pass" },
    { id: "attention", does: "pass" },
    { id: "fail" },
  ],
};

export function entryLabel({ id, text }: ListEntry): Text {
  return text ?? say(`check.effect.${id}`);
}
