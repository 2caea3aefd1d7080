import { listGames, type ExampleActor } from "../../../engine/game.ts";

/** Who sits at a game's example table, if it has one. */
export function exampleTable(ruleset: string): ExampleActor[] | undefined {
  return listGames().find((game) => game.ruleset.id === ruleset)?.example;
}
