import { checkAndRegisterRuleset } from "./check-ruleset.ts";
import { registerFeature, type Feature } from "./feature.ts";
import { findRuleset } from "./registry.ts";
import { expected } from "./rules-error.ts";
import type { Ruleset } from "./ruleset.ts";

/** An actor at an example table, by the stable id of its pack document. */
export interface ExampleActor {
  from: string;
  /** Which player gets this character, counting from 1. A foe has none. */
  player?: number;
  /** One, if left out. */
  tokens?: number;
}

/** A rule set, with whatever it alone needs. That can be anything that a feature can have. */
export interface Game extends Omit<Feature, "id" | "isOn"> {
  ruleset: Ruleset;
  /** Who sits at its example table. */
  example?: ExampleActor[];
}

const games: Game[] = [];

/**
 * Adds a game: a rule set, and a feature of the same id that holds whatever the game alone needs.
 * @example registerGame({ ruleset: heist, cards: [getawayCard] });
 */
export function registerGame(game: Game): void {
  const { ruleset, example: _example, ...own } = game;
  if (findRuleset(ruleset?.id)) expected("ruleset.id", "an unused id", ruleset.id);
  // The rule set may use these, so they must be there when it is checked.
  registerFeature({ ...own, id: ruleset?.id });
  checkAndRegisterRuleset(ruleset);
  games.push(game);
}

export function listGames(): readonly Game[] {
  return games;
}
