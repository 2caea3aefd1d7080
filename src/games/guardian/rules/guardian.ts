import type { Ruleset } from "../../../engine/ruleset.ts";
import type { Scale } from "../../../engine/scale.ts";
import { actions } from "./actions.ts";
import { moves } from "./moves.ts";

function scale(dice: string, partial: number, success: number, critical: number): Scale {
  const bands = [
    { id: "miss" },
    { id: "partial", from: partial },
    { id: "success", from: success },
    { id: "critical", from: critical, rare: true },
  ];
  return { dice, bands };
}

export const guardian: Ruleset = {
  id: "guardian",
  attributes: ["str", "dex", "con", "int", "wis", "cha"],
  attributeRange: [-3, 5],
  resources: [{ id: "hp", start: 12, max: 12 }],
  health: "hp",
  downed: "guardian.unconscious",
  damage: "1d4",
  states: [
    { id: "fatigued", stacks: true, calls: "guardian.standFirm" },
    { id: "exhausted" },
    { id: "paralysed" },
    { id: "incapacitated" },
    { id: "unconscious", helpless: true },
    { id: "dead", fatal: true },
  ],
  scales: [scale("2d10", 11, 16, 21), scale("1d20", 11, 16, 21), scale("2d6", 7, 10, 13)],
  suggests: true,
  spells: { limit: "int", domains: ["ember", "tide", "veil", "root"] },
  party: { clocks: ["investigation"] },
  lists: { soft: ["near", "appears", "elsewhere", "slips", "position"], hard: ["sprung", "clumsy"] },
  moves,
  actions,
};
