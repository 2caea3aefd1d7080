import { isNewer, readStored } from "../format.ts";
import { reasonOf, warn } from "../notify.ts";
import { listRulesetChoices, redrawSheets, registerDiceSettings, removeDiceSetting } from "../settings.ts";
import { checkRulesetShape } from "../../engine/check-ruleset.ts";
import { addRuleset, findRuleset, unregisterRuleset } from "../../engine/registry.ts";
import { refuse } from "../../engine/rules-error.ts";
import type { Ruleset } from "../../engine/ruleset.ts";
import { say, type Text } from "../../engine/text.ts";
import { checkRulesetSense } from "../../engine/validation/ruleset-sense.ts";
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

function read(id: string, stored: StoredRuleset | null): Ruleset {
  if (isNewer(stored)) refuse("share.newer");
  if (findRuleset(id)) refuse("share.taken", { id });
  const { ruleset } = readStored<StoredRuleset>("worldRuleset", stored);
  if (ruleset?.id !== id) refuse("share.damaged");
  const shaped = checkRulesetShape(ruleset);
  checkRulesetSense(shaped, "world");
  return shaped;
}

/** Puts a rule set in play. If that fails, it stays stored, and the reason is kept for the GM. */
function putInPlay(id: string, stored: StoredRuleset | null): void {
  try {
    addRuleset(read(id, stored));
    worldRulesets.set(id, null);
  } catch (error) {
    worldRulesets.set(id, say("share.notLoaded", { id, reason: reasonOf(error) }));
  }
}

function load(): void {
  for (const [id, fault] of worldRulesets) {
    if (fault) continue;
    unregisterRuleset(id);
    removeDiceSetting(id);
  }
  worldRulesets.clear();
  for (const [id, stored] of Object.entries(game.settings.get("tirada", "worldRulesets") ?? {})) {
    putInPlay(id, stored);
  }
}

/** The faults that the GM has been told of. Any write to the setting loads every rule set again. */
const told = new Set<string>();

function warnOfFaults(): void {
  for (const fault of worldRulesets.values()) {
    if (!fault || !game.user.isGM || told.has(JSON.stringify(fault))) continue;
    told.add(JSON.stringify(fault));
    warn(fault);
  }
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
