import { aboutRoll } from "../chat/card-events.ts";
import { fromListeners } from "../hooks.ts";
import { rollModes, type RollMode } from "../version.ts";
import type { PendingRoll, PlannedRoll, RollModifier, TiradaHooks } from "../../engine/hook-types.ts";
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

function addedBy(hook: keyof TiradaHooks, roll: PlannedRoll): Modifier[] {
  const listed = fromListeners(hook, () => [...roll.modifiers]) ?? [];
  return listed.flatMap((each) => fromListeners(hook, () => modifierOf(each)) ?? []);
}

/** What modules add to every roll like this one. A dialog and the odds count it, and `beforeRoll` includes it. */
export function lastingModifiers(start: Start): Modifier[] {
  const roll: PlannedRoll<Actor.Implementation> = { ...aboutRoll(start), modifiers: [] };
  Hooks.callAll("tirada.modifiers", roll);
  return addedBy("tirada.modifiers", roll);
}

/** Lets modules change a roll just before its dice. Gives all that they add, or nothing if one cancels it. */
export function beforeRoll(
  start: Start,
  rollMode: RollMode | undefined,
): { added: Modifier[]; rollMode: RollMode | undefined } | undefined {
  // Read first, since a `tirada.preRoll` listener may end a lasting modifier that the dialog has shown.
  const lasting = lastingModifiers(start);
  const roll: PendingRoll<Actor.Implementation> = { ...aboutRoll(start), modifiers: [], rollMode };
  if (!Hooks.call(HOOK, roll)) return undefined;
  const changed =
    roll.rollMode !== rollMode && fromListeners(HOOK, () => oneOf("rollMode", roll.rollMode, rollModes()));
  return {
    added: [...lasting, ...addedBy(HOOK, roll)],
    rollMode: changed || rollMode,
  };
}
