import type { Die, Mode } from "../dice.ts";
import type { Ref } from "../actor-snapshot.ts";
import type { Text } from "../text.ts";
import type { Ask } from "./ask.ts";
import type { Entry, PickDecision } from "./card.ts";

/** A number, a mode or just a note that affected a roll, and where it came from. */
export interface Modifier {
  source: Text;
  value?: number;
  mode?: Mode;
  /** The id of the carried bonus that it uses up. */
  carried?: string;
}

export interface RollLine {
  type: "roll";
  dice: Die[];
  modifiers: Modifier[];
  total: number;
  /** The result's id, which colours it, with its name and its range. */
  result?: { id: string; label: Text; range: Text };
}

export interface DamageLine {
  type: "damage";
  title: Text;
  formula: string;
  dice: Die[];
  total: number;
}

export type Tone = "prompt" | "warning" | "heading" | "aside";

/** One row of a card. With `secret`, only GMs see it. */
export type Line = { secret?: boolean } & (
  | RollLine
  | DamageLine
  | { type: "note"; text: Text; tone?: Tone }
  | { type: "ask"; ask: Ask }
  | { type: "picked"; label: Text; decision?: PickDecision }
  | { type: "changed"; actor: Ref; entry: Entry }
);
