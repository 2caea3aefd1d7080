import { registerGame } from "../../../engine/game.ts";
import { guardian } from "./guardian.ts";

registerGame({
  ruleset: guardian,
  example: [
    { from: "guardian.warden", player: 1 },
    { from: "guardian.mage", player: 2 },
    { from: "guardian.skeleton", tokens: 3 },
  ],
});
