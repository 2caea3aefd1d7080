import { checkAndRegisterRuleset } from "./check-ruleset.ts";
import { registerFeature, type Feature } from "./feature.ts";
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
export interface Game extends Omit<Feature, "id"> {
  ruleset: Ruleset;
  /** Who sits at its example table. */
  example?: ExampleActor[];
}

const games: Game[] = [];

/**
 * Adds a game: its own effects and kinds of card, and then its rule set.
 * @example registerGame({ ruleset: heist, cards: [getawayCard] });
 */
export function registerGame(game: Game): void {
  const { ruleset, example: _example, ...own } = game;
  registerFeature({ ...own, id: ruleset?.id });
  checkAndRegisterRuleset(ruleset);
  games.push(game);
}

export function listGames(): readonly Game[] {
  return games;
}
