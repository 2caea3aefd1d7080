import type { Data } from "../protocol";
import { CONFIG } from "./config";
import { game } from "./game";
import { isV14 } from "./release";

export interface MessageMode {
  label: string;
  icon: string;
  /** A module's mode sets `whisper` and `blind` itself. */
  handler?(data: Data): void;
}

/** v14's `CONFIG.ChatMessage.modes`. */
export const MESSAGE_MODES: Record<string, MessageMode> = {
  public: CONFIG.Dice.rollModes.publicroll,
  gm: CONFIG.Dice.rollModes.gmroll,
  blind: CONFIG.Dice.rollModes.blindroll,
  self: CONFIG.Dice.rollModes.selfroll,
  ic: { label: "CHAT.InCharacter", icon: "fa-solid fa-hat-wizard" },
};

/** The core setting that holds the user's mode. */
export function modeSetting(): string {
  return isV14() ? "messageMode" : "rollMode";
}

export function usersMode(): string {
  return String(game.settings.get("core", modeSetting()));
}

/** The creation option with which core posts a message in the user's mode. */
export function inUsersMode(): Data {
  return { [modeSetting()]: usersMode() };
}

/** Sets who sees a message. It takes the name of a core mode in either version. */
export function applyCoreMode(data: Data, name: string): Data {
  const mode = name.replace(/roll$/, "");
  if (mode === "public" || mode === "ic") data.whisper = [];
  else if (mode === "self") data.whisper = [game.userId];
  else if (!(data.whisper as string[] | undefined)?.length)
    data.whisper = game.users.filter(({ isGM }) => isGM).map(({ id }) => id);
  data.blind = mode === "blind";
  return data;
}

/** v14's `ChatMessage.applyMode`. */
export function applyMode(data: Data, name = ""): Data {
  const mode = Object.hasOwn(MESSAGE_MODES, name) ? name : usersMode();
  const handler = MESSAGE_MODES[mode]?.handler;
  if (!handler) return applyCoreMode(data, mode);
  handler(data);
  return data;
}
