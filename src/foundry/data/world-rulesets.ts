import { isNewer, readStored } from "../format.ts";
import { reasonOf, warn } from "../notify.ts";
import { listRulesetChoices, redrawSheets, registerDiceSettings, removeDiceSetting } from "../settings.ts";
import { checkRulesetShape } from "../../engine/check-ruleset.ts";
import { addRuleset, findRuleset, listRulesets, unregisterRuleset } from "../../engine/registry.ts";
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
  return checkRulesetShape(ruleset);
}

/** Runs one step of loading a rule set. If it fails, the rule set stays stored, and the reason is kept for the GM. */
function attempt(id: string, step: () => void): boolean {
  try {
    step();
    worldRulesets.set(id, null);
    return true;
  } catch (error) {
    worldRulesets.set(id, say("share.notLoaded", { id, reason: reasonOf(error) }));
    return false;
  }
}

/** Takes out of play each rule set that the validator refuses, and then any that named a state or a move of those. */
function dropUnsound(): void {
  const inPlay = listRulesets().filter(({ id }) => worldRulesets.get(id) === null);
  const unsound = inPlay.filter((ruleset) => !attempt(ruleset.id, () => checkRulesetSense(ruleset)));
  for (const { id } of unsound) unregisterRuleset(id);
  if (unsound.length) dropUnsound();
}

function load(): void {
  for (const [id, fault] of worldRulesets) {
    if (fault) continue;
    unregisterRuleset(id);
    removeDiceSetting(id);
  }
  worldRulesets.clear();
  // All are added before any is checked in full, so that the order in which they were imported does not matter.
  for (const [id, stored] of Object.entries(game.settings.get("tirada", "worldRulesets") ?? {})) {
    attempt(id, () => addRuleset(read(id, stored)));
  }
  dropUnsound();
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
