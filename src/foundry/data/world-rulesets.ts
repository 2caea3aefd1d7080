import { isNewer, readStored } from "../format.ts";
import { reasonOf, warn } from "../notify.ts";
import { listRulesetChoices, redrawSheets, registerDiceSettings, removeDiceSetting } from "../settings.ts";
import { findRuleset, registerRuleset, unregisterRuleset } from "../../engine/registry.ts";
import { refuse } from "../../engine/rules-error.ts";
import type { Ruleset } from "../../engine/ruleset.ts";
import { say, type Text } from "../../engine/text.ts";
import { registerTokenData } from "./register-data.ts";

/** Each rule set has its own format, so that one from a later release is kept through a write by this one. */
export interface StoredRuleset {
  format: number;
  ruleset: Ruleset;
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "tirada.worldRulesets": Record<string, StoredRuleset>;
  }
}

/** By id, why each stored rule set is not in play, or null if it is. */
export const worldRulesets = new Map<string, Text | null>();

const LISTS = ["attributes", "attributeRange", "resources", "states", "scales", "moves"] as const;

/** A file is checked in full when it is imported. This only keeps a damaged setting from stopping the world. */
function register(id: string, stored: StoredRuleset | null): void {
  if (isNewer(stored)) refuse("share.newer");
  if (findRuleset(id)) refuse("share.taken", { id });
  const { ruleset } = readStored<StoredRuleset>("worldRuleset", stored);
  const whole = (list: unknown): boolean => Array.isArray(list) && !list.includes(null);
  if (ruleset?.id !== id || !LISTS.every((key) => whole(ruleset[key]))) refuse("share.damaged");
  registerRuleset(ruleset);
}

function load(): void {
  for (const [id, fault] of worldRulesets) {
    if (fault) continue;
    unregisterRuleset(id);
    removeDiceSetting(id);
  }
  worldRulesets.clear();
  for (const [id, stored] of Object.entries(game.settings.get("tirada", "worldRulesets") ?? {})) {
    try {
      register(id, stored);
      worldRulesets.set(id, null);
    } catch (error) {
      worldRulesets.set(id, say("share.notLoaded", { id, reason: reasonOf(error) }));
    }
  }
}

function warnOfFaults(): void {
  for (const fault of worldRulesets.values()) if (fault && game.user.isGM) warn(fault);
}

/** Brings settings, tokens, actors and sheets into line with a rule set that has come or gone since `setup`. */
export function refreshRulesets(): void {
  listRulesetChoices();
  registerDiceSettings();
  registerTokenData();
  for (const actor of game.actors) actor.reset();
  for (const { actor } of canvas?.tokens?.placeables ?? []) if (actor?.isToken) actor.reset();
  redrawSheets();
}

function reload(): void {
  load();
  refreshRulesets();
  warnOfFaults();
}

/** Plays the rule sets that the GM has imported, on every client, and follows changes to them. */
export function registerWorldRulesets(): void {
  game.settings.register("tirada", "worldRulesets", {
    scope: "world",
    config: false,
    type: Object,
    default: {},
    onChange: reload,
  });
  // By now modules have taken their ids, and no actor has been prepared.
  Hooks.once("i18nInit", load);
  Hooks.once("ready", warnOfFaults);
}
