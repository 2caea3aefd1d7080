import type { Effect } from "../../../engine/effect.ts";
import type { Move } from "../../../engine/move.ts";
import { fatigue } from "./moves.ts";

const resting: Effect[] = [
  { type: "item", change: "memorise" },
  { type: "offer", note: "recover", then: { effects: [{ type: "clear", states: ["fatigued", "exhausted"] }] } },
];

const tire: Move = { id: "guardian.tire", effects: [fatigue] };
const rest: Move = { id: "guardian.rest", effects: resting };
const restAll: Move = { id: "guardian.restAll", effects: [{ type: "each", then: { effects: resting } }] };

export const actions = [tire, rest, restAll];
