import type { Data } from "../protocol";
import { CONFIG, type StatusEffect } from "./config";
import { CONST } from "./constants";
import { ChatMessage } from "./documents/chat-message";
import { applyMode, MESSAGE_MODES } from "./message-modes";
import { ForcedDeletion, ForcedReplacement } from "./operators";
import { deprecatedMember } from "./release";
import { keyedStatuses } from "./status-effects";

/** Adds the members that only v14 has, and deprecates those that they replace. Gives `foundry.data.operators`. */
export function installV14(): Data {
  const { rollModes } = CONFIG.Dice;
  const { DICE_ROLL_MODES, ACTIVE_EFFECT_MODES } = CONST;
  deprecatedMember(CONFIG.Dice, "CONFIG.Dice.rollModes", "CONFIG.ChatMessage.modes", () => rollModes);
  deprecatedMember(CONST, "CONST.DICE_ROLL_MODES", "CONFIG.ChatMessage.modes", () => DICE_ROLL_MODES);
  deprecatedMember(CONST, "CONST.ACTIVE_EFFECT_MODES", "a change's type", () => ACTIVE_EFFECT_MODES);
  Object.assign(CONST, { ACTIVE_EFFECT_SHOW_ICON: { NEVER: 0, CONDITIONAL: 1, ALWAYS: 2 } });
  Object.assign(CONFIG.ChatMessage, { modes: MESSAGE_MODES });
  Object.assign(ChatMessage, { applyMode });
  delete CONFIG.ActiveEffect.legacyTransferral;

  let statuses = keyedStatuses(CONFIG.statusEffects);
  Object.defineProperty(CONFIG, "statusEffects", {
    get: () => statuses,
    set: (list: StatusEffect[]) => void (statuses = keyedStatuses(list)),
  });

  Object.assign(globalThis, { _del: new ForcedDeletion(), _replace: (value: unknown) => new ForcedReplacement(value) });
  return { ForcedDeletion, ForcedReplacement };
}
