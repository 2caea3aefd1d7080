import { registerGame } from "../../../engine/game.ts";
import { skills } from "./skills.ts";

registerGame({
  ruleset: skills,
  example: [
    { from: "skills.nora", player: 1 },
    { from: "skills.idris", player: 2 },
    { from: "skills.mina", player: 2 },
    { from: "skills.tom", player: 1 },
    { from: "skills.guard" },
  ],
});
