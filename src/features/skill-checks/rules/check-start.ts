import type { RollOffer } from "../../../engine/card/ask.ts";
import type { Start } from "../../../engine/card/card.ts";
import type { Damage } from "../../../engine/card/damage.ts";
import type { Modifier } from "../../../engine/card/line.ts";
import type { RollMode } from "../../../engine/hook-types.ts";
import type { Ref } from "../../../engine/actor-snapshot.ts";
import type { Text } from "../../../engine/text.ts";
import type { ListEntry } from "./effect-lists.ts";
import type { CheckInput } from "./resolve-check.ts";

/** What a check is made against. A request, and a retry, hand it on unchanged. */
export interface Task {
  /** 8 unless given. An opponent's level adds to it. */
  difficulty?: number;
  /** The GM gives the difficulty on the card, after the roll. */
  askGM?: boolean;
  /** Only GMs see the difficulty, the margin and what Will would buy. */
  hidden?: boolean;
  /** The opponent's uuid. */
  opponent?: string;
  /** The skill that an NPC opposes with. A player picks their own. */
  counter?: string;
  combat?: boolean;
  /** A pass deals damage to the opponent. By default it does, with a skill that attacks are rolled with. */
  attack?: boolean;
  /** The uuid of the character whom this check helps. */
  helps?: string;
  /** A group rolls it, and the GM gives one difficulty for them all. */
  shared?: boolean;
}

/** What a helper's check has earned, and their name. A request fills these in. */
export interface Help {
  help?: number;
  helper?: string;
}

export const PERSONAL_RESOURCES = ["will", "experience"] as const;
type PersonalResource = (typeof PERSONAL_RESOURCES)[number];

export interface CheckStart extends Start {
  kind: "check";
  actor: Ref;
  skill: { id: string; name: Text };
  task: Task;
  /** Help is for the task, so a retry has it too. */
  helped?: Help;
  modifiers: Modifier[];
  /** Empty if a companion's critical earned this check a pass with no roll. */
  faces: number[];
  untrained?: boolean;
  totalDecides?: boolean;
  /** With no `level`, the opponent's player has yet to pick a skill. */
  opponent?: Ref & { skill?: Text; level?: number };
  weapon?: Text;
  damage?: Damage;
  /** The roller is a character, who can spend Will and mark experience. An NPC can do neither. */
  personal?: boolean;
  /** The roller is an NPC whose level only GMs see. */
  secret?: boolean;
  /** Which of Will and experience the rule set does not have. */
  lacks?: PersonalResource[];
  critical: ListEntry[];
  failure: ListEntry[];
}

/** A roll asked of one character or several: by the GM, or by a player who wants help first. */
export interface RequestStart extends Start {
  kind: "request";
  /** A move or a check, as a `RollOffer` names it. */
  what: string;
  name: Text;
  who: Ref[];
  /** The skill's id for each of `who`, where they hold it under different ones. */
  skills?: string[];
  task?: Task;
  /** The private mode in which a player who wants help first means to roll. */
  rollMode?: RollMode;
  opponent?: Ref;
  /** For a move, the attribute that it must add. */
  attribute?: string;
  /** What the roll is for, in the asker's words. */
  note?: string;
}

export function rollerHas({ personal, lacks }: CheckStart, resource: PersonalResource): boolean {
  return personal === true && !lacks?.includes(resource);
}

/** How a `RollOffer` names a check. With no skill, the roller chooses one. */
export function checkOf(skill = ""): string {
  return `skill:${skill}`;
}

export function skillIn(what: string): string | undefined {
  return what.startsWith(checkOf()) ? what.slice(checkOf().length) : undefined;
}

/** A task as it is handed on. What it leaves out was decided against, and must not fall back to its default. */
export function presetOf(task: Task): Task & NonNullable<RollOffer["preset"]> {
  return { attack: false, combat: false, hidden: false, ...task };
}

/** Whether a check's difficulty has been set and is not hidden. */
export function isKnown({ task, opponent }: CheckStart): boolean {
  return !task.askGM && !task.hidden && (!opponent || opponent.level !== undefined);
}

export function inputOf({ modifiers, untrained, totalDecides, task, opponent }: CheckStart): CheckInput {
  const bonus = modifiers.reduce((sum, { value = 0 }) => sum + value, 0);
  const level = untrained ? null : 0;
  return { level, bonus, totalDecides, difficulty: task.difficulty, opposingLevel: opponent?.level };
}
