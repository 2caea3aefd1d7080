import { adjust, assign } from "../engine/change.ts";
import { checkAndRegisterRuleset } from "../engine/check-ruleset.ts";
import { registerEffect } from "../engine/effect-registry.ts";
import { registerEffectKind } from "../engine/effect-steps.ts";
import { listFeatures, registerFeature } from "../engine/feature.ts";
import { registerGame } from "../engine/game.ts";
import { moveOdds, resolveMove } from "../engine/resolve-move.ts";
import type { Message } from "../foundry/chat/seats.ts";
import { refreshRulesets } from "../foundry/data/world-rulesets.ts";
import { rollItem } from "../foundry/roll/roll-item.ts";
import { rollMove } from "../foundry/roll/roll-move.ts";
import { listRollables, oddsById, rollById } from "../foundry/roll/rollables.ts";
import { TiradaActorSheet } from "../foundry/sheets/tirada-actor-sheet.ts";
import { TiradaItemSheet } from "../foundry/sheets/tirada-item-sheet.ts";
import { startHarm } from "../foundry/roll/start-harm.ts";
import { applyDamage } from "../foundry/roll/apply-damage.ts";
import { choices, decide, resume, undo } from "../foundry/card/card-calls.ts";
import { checkRollMembers } from "./check-members.ts";
import { postOwnCard } from "./post-own-card.ts";
import type { CoreCalls, TiradaApi } from "./types.ts";

const coreCalls: CoreCalls<Actor.Implementation, Message, Item.Implementation> = {
  registerEffect,
  registerEffectKind,
  registerFeature(feature) {
    checkRollMembers("feature", feature, api);
    registerFeature(feature);
    afterRegistering();
  },
  registerGame(definition) {
    checkRollMembers("game", definition, api);
    registerGame(definition);
    afterRegistering();
  },
  registerRuleset(ruleset) {
    checkAndRegisterRuleset(ruleset);
    afterRegistering();
  },
  adjust,
  assign,
  resolveMove,
  moveOdds,
  // The readers of homebrew are large, and players never need them.
  parseMoves: async (text) => (await import("../homebrew/rules/parse-moves.ts")).parseMoves(text),
  sheets: Object.freeze({ TiradaActorSheet, TiradaItemSheet }),
  rollables: listRollables,
  roll: rollById,
  odds: oddsById,
  rollMove,
  rollItem,
  startHarm,
  applyDamage,
  postCard: postOwnCard,
  choices,
  decide,
  undo,
  resume,
};

/** `game.system.api`. It has the core's calls, and those of every feature. */
export const api = {} as TiradaApi<Actor.Implementation, Message, Item.Implementation>;

/** A call can be added at any time, but never replaced, so that no module changes what another one calls. */
function addCalls(): void {
  const tables = [coreCalls, ...listFeatures().map((feature) => feature.api ?? {})];
  for (const [name, value] of tables.flatMap((table) => Object.entries(table))) {
    if (!Object.hasOwn(api, name)) Object.defineProperty(api, name, { value, enumerable: true });
  }
}

let isSetUp = false;

function afterRegistering(): void {
  addCalls();
  if (isSetUp) refreshRulesets();
}

// A library module uses the API before `init`. Shipped features may register after this file loads, hence the second call.
addCalls();
Hooks.once("init", addCalls);
Hooks.once("setup", () => void (isSetUp = true));
