import { listGames } from "../engine/game.ts";
import type { Ruleset } from "../engine/ruleset.ts";
import "../features/index.ts";

// Each line registers one game, and adds what it exports to `tirada/rules`.
export * from "./dungeon/rules/index.ts";
export * from "./guardian/rules/index.ts";
export * from "./skills/rules/index.ts";
export * from "./eidos/rules/index.ts";

export const shippedRulesets: readonly Ruleset[] = listGames().map(({ ruleset }) => ruleset);
