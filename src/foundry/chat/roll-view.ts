import { inWords, t } from "../words.ts";
import { signed } from "../../engine/text.ts";
import type { Modifier } from "../../engine/card/line.ts";
import type { Die } from "../../engine/dice.ts";
import type { Scale } from "../../engine/scale.ts";

export interface DieView {
  face: number;
  sides: number;
  dropped: boolean;
  label: string;
}

export interface ThrowView {
  dice: DieView[];
  total: number;
  lone: boolean;
}

export interface ModifierView {
  source: string;
  effect: string;
}

const TONES = ["miss", "setback", "partial", "success", "critical"];
/** The tones of a scale with two, three and four bands. A longer one is spread over them all. */
const SHORT_SCALES: Record<number, number[]> = { 2: [0, 3], 3: [0, 2, 3], 4: [0, 2, 3, 4] };

/** What colours a band: its own id if that is a usual one, and otherwise its place from lowest to highest. */
export function toneOf(scale: Scale | undefined, band: string): string {
  const bands = scale?.bands ?? [];
  const place = bands.findIndex(({ id }) => id === band);
  if (place < 0 || TONES.includes(band, 2) || band === "miss") return band;
  return TONES[SHORT_SCALES[bands.length]?.[place] ?? Math.round((place * 4) / (bands.length - 1))] ?? "";
}

function dieViews(dice: Die[]): DieView[] {
  return dice.map((die) => ({
    ...die,
    label: t(die.dropped ? "roll.dieDropped" : "roll.die", { face: die.face, sides: die.sides }),
  }));
}

/** Dice with their total. One die with nothing added is `lone`, and is its own total. */
export function throwView({ dice, total }: { dice: Die[]; total: number }): ThrowView {
  return { dice: dieViews(dice), total, lone: dice.length === 1 && dice[0]?.face === total };
}

export function modifierViews(modifiers: Modifier[]): ModifierView[] {
  return modifiers.map(({ source, value, mode }) => ({
    source: inWords(source),
    effect: [value === undefined ? "" : signed(value), mode ? t(`mode.${mode}`) : ""].filter(Boolean).join(", "),
  }));
}
