// All that differs between Foundry v13 and v14.
import type { V14Editor, V14Effect, V14Globals, V14Scene } from "./v14.d.ts";

export const ROLL_MODES = ["publicroll", "gmroll", "blindroll", "selfroll"] as const;
/** One of core's modes by its v13 name or, on v14, a module's own. */
export type RollMode = (typeof ROLL_MODES)[number] | (string & {});

export interface Visibility {
  whisper: string[];
  blind: boolean;
}

export interface EffectChange {
  key: string;
  /** `add`, `subtract`, `multiply`, `upgrade`, `downgrade`, `override` or `custom`. */
  type: string;
  value: unknown;
}

export function isV14(): boolean {
  return game.release.generation >= 14;
}

/** v14's additions, or nothing on v13. The cast is needed because no v14 types can be installed. */
function v14(): V14Globals | undefined {
  return isV14() ? (globalThis as unknown as V14Globals) : undefined;
}

/** v14 drops the "roll" from each name, and adds speaking in character, which is public. */
function coreMode(name: string): RollMode | undefined {
  return name === "ic" ? "publicroll" : ROLL_MODES.find((mode) => mode === name || mode === `${name}roll`);
}

/** The modes that modules have added, with their labels in the viewer's language. */
export function moduleRollModes(): Map<RollMode, string> {
  const added = Object.entries(v14()?.CONFIG.ChatMessage.modes ?? {}).filter(([mode]) => !coreMode(mode));
  return new Map(added.map(([mode, { label }]) => [mode, game.i18n.localize(label)]));
}

export function rollModes(): RollMode[] {
  return [...ROLL_MODES, ...moduleRollModes().keys()];
}

/** The mode that the user has chosen under the chat log. */
export function currentRollMode(): RollMode {
  const chosen = String(isV14() ? game.settings.get("core", "messageMode") : game.settings.get("core", "rollMode"));
  // A mode whose module has gone stays private, rather than leak.
  return coreMode(chosen) ?? (moduleRollModes().has(chosen) ? chosen : "gmroll");
}

/** Who sees a message. Both versions store it this way, though they name the call that sets it differently. */
export function visibilityOf(mode: RollMode): Visibility {
  if (mode === "publicroll") return { whisper: [], blind: false };
  if (mode === "selfroll") return { whisper: [game.user.id], blind: false };
  const own = moduleRollModes().has(mode) && v14()?.ChatMessage.applyMode({ author: game.user.id, whisper: [] }, mode);
  if (own) return { whisper: own.whisper ?? [], blind: own.blind === true };
  return { whisper: game.users.filter((user) => user.isGM).map((user) => user.id), blind: mode === "blindroll" };
}

/** The option that has one of core's own messages posted in a core mode. */
export function modeOption(mode: RollMode): object {
  return isV14() ? { messageMode: mode.replace(/roll$/, "") } : { rollMode: mode };
}

/** An update that replaces an object, where a plain one would merge into it. */
export function replacing(path: string, value: object): Record<string, unknown> {
  const replacement = v14()?._replace(value);
  return replacement ? { [path]: replacement } : { [path.replace(/[^.]+$/, "==$&")]: value };
}

/** An update that deletes a key. */
export function removing(path: string): Record<string, unknown> {
  return isV14() ? { [path]: v14()?._del } : { [path.replace(/[^.]+$/, "-=$&")]: null };
}

/** Creation data for a scene of one plain colour. v14 keeps the colour on a level, and drops the scene's own. */
export function plainBackground(name: string, color: string): object {
  return isV14() ? { levels: [{ _id: "defaultLevel0000", name, background: { color } }] } : { backgroundColor: color };
}

/** Token data for standing on the level that a scene opens on. v14 would pick its default level, even if that is gone. */
export function onOpeningLevel(scene: Scene.Implementation): object {
  const { initialLevel } = scene as V14Scene;
  if (!initialLevel) return {};
  const { bottom } = initialLevel.elevation;
  return { level: initialLevel.id, elevation: Number.isFinite(bottom) ? bottom : 0 };
}

const CHANGE_TYPES = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];

/** An effect's changes. v13 numbers their types, and v14 names them and keeps them under `system`. */
export function changesOf(effect: ActiveEffect.Implementation): EffectChange[] {
  if (isV14()) return (effect as V14Effect).system.changes ?? [];
  return effect.changes.map(({ key, mode, value }) => ({ key, type: CHANGE_TYPES[mode ?? 0] ?? "custom", value }));
}

/** Whether a token shows an effect's icon. On v14 a status is not enough. */
export function tokenShows(effect: ActiveEffect.Implementation): boolean {
  const { showIcon = 1 } = effect as V14Effect;
  return showIcon === 2 || (showIcon === 1 && effect.isTemporary);
}

/** Only v14 lets an effect expire. */
export function isExpired(effect: ActiveEffect.Implementation): boolean {
  return (effect as V14Effect).duration.expired === true;
}

/** Saves the text of each open rich-text editor. v13 has no call for it, but an editor saves as it is toggled shut. */
export function saveOpenEditors(within: HTMLElement | undefined): void {
  for (const editor of within?.querySelectorAll<V14Editor>("prose-mirror") ?? []) {
    if (!editor.open) continue;
    if (isV14()) editor.save();
    else editor.open = false;
  }
}
