import type { Effect } from "../../../engine/effect.ts";
import type { Move, Picks } from "../../../engine/move.ts";

const useSupplies: Effect = { type: "resource", resource: "supplies", by: -1, cost: true };
const spendXp: Effect = { type: "resource", resource: "xp", by: -5, cost: true };

const supplies: Move = {
  id: "dungeon.supplies",
  pick: { count: 1, from: ["heal", "restock"] },
  options: {
    heal: { effects: [useSupplies, { type: "resource", resource: "hp", by: 5 }] },
    restock: { effects: [useSupplies, { type: "item", change: "restock" }] },
  },
};

const comfort: Picks = { count: 1, from: ["heal", "recover", "prepare"] };

const camp: Move = {
  id: "dungeon.camp",
  effects: [
    useSupplies,
    {
      type: "each",
      then: {
        pick: comfort,
        effects: [{ type: "offer", note: "extra", then: { pick: comfort, effects: [useSupplies] } }],
      },
    },
  ],
  options: {
    heal: { effects: [{ type: "resource", resource: "hp", share: 0.5 }] },
    recover: { effects: [{ type: "clear", states: ["weakened", "dazed", "miserable"] }] },
    prepare: { effects: [{ type: "carry", note: "rested", mode: "advantage" }] },
  },
};

const advance: Move = {
  id: "dungeon.advance",
  pick: { count: 1, from: ["move", "attribute"] },
  options: {
    move: { effects: [spendXp, { type: "prompt", note: "move" }] },
    attribute: { effects: [spendXp, { type: "improve", upTo: 3 }] },
  },
};

export const actions = [supplies, camp, advance];
