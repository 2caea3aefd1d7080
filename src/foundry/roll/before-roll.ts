import { aboutRoll } from "../chat/card-events.ts";
import { fromListeners } from "../hooks.ts";
import { rollModes, type RollMode } from "../version.ts";
import type { PendingRoll, RollModifier } from "../../engine/hook-types.ts";
import type { Start } from "../../engine/card/card.ts";
import type { Modifier } from "../../engine/card/line.ts";
import { MODES } from "../../engine/dice.ts";
import { expected, oneOf, wholeNumber } from "../../engine/rules-error.ts";

const HOOK = "tirada.preRoll";
const MOST = 1000;

function modifierOf({ label, bonus = 0, mode }: RollModifier): Modifier {
  if (typeof label !== "string") expected("label", "text", label);
  if (Math.abs(wholeNumber("bonus", bonus)) > MOST) expected("bonus", `at most ${MOST} either way`, bonus);
  return { source: label, ...(bonus && { value: bonus }), ...(mode && { mode: oneOf("mode", mode, MODES) }) };
}

/** Lets modules change a roll just before its dice. Gives what they add, or nothing if one cancels it. */
export function beforeRoll(
  start: Start,
  rollMode: RollMode | undefined,
): { added: Modifier[]; rollMode: RollMode | undefined } | undefined {
  const roll: PendingRoll<Actor.Implementation> = { ...aboutRoll(start), modifiers: [], rollMode };
  if (!Hooks.call(HOOK, roll)) return undefined;
  const listed = fromListeners(HOOK, () => [...roll.modifiers]) ?? [];
  const changed =
    roll.rollMode !== rollMode && fromListeners(HOOK, () => oneOf("rollMode", roll.rollMode, rollModes()));
  return {
    added: listed.flatMap((each) => fromListeners(HOOK, () => modifierOf(each)) ?? []),
    rollMode: changed || rollMode,
  };
}
