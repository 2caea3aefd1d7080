import { registerGame } from "../../../engine/game.ts";
import { dungeon } from "./dungeon.ts";

registerGame({
  ruleset: dungeon,
  example: [
    { from: "dungeon.fighter", player: 1 },
    { from: "dungeon.ranger", player: 2 },
    { from: "dungeon.goblin", tokens: 3 },
    { from: "dungeon.ogre" },
  ],
});
