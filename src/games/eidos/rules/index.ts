import { registerGame } from "../../../engine/game.ts";
import { eidos } from "./eidos.ts";
import { accidentCard, turnCard } from "./travel-cards.ts";
import { travelEffects } from "./travel-ops.ts";

export { resolveAccident, type Accident, type AccidentEffect, type AccidentInput } from "./accidents.ts";
export type * from "./travel-calls.ts";
export type {} from "./traveller.ts";

registerGame({
  ruleset: eidos,
  effects: travelEffects,
  cards: [turnCard, accidentCard],
  example: [
    { from: "eidos.xela", player: 1 },
    { from: "eidos.breo", player: 2 },
    { from: "eidos.uxia", player: 1 },
    { from: "eidos.roi", player: 2 },
    { from: "eidos.sabela", player: 1 },
  ],
});
