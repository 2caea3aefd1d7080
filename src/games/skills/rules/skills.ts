import type { Effect } from "../../../engine/effect.ts";
import type { Move } from "../../../engine/move.ts";
import type { Ruleset } from "../../../engine/ruleset.ts";

export const BOXES_FOR_A_POINT = 5;

const restoring = ["endurance", "will", "drive"].map((resource): Effect => ({ type: "resource", resource, share: 1 }));

const actions: Move[] = [
  {
    id: "skills.drive",
    effects: [
      { type: "resource", resource: "drive", by: -1, cost: true },
      { type: "resource", resource: "will", formula: "1d6" },
    ],
  },
  {
    id: "skills.advance",
    effects: [
      { type: "resource", resource: "experience", by: -BOXES_FOR_A_POINT, cost: true },
      { type: "resource", resource: "earned", by: 1 },
    ],
  },
  { id: "skills.rest", by: "gm", effects: restoring },
  { id: "skills.restAll", by: "gm", effects: [{ type: "each", then: { effects: restoring } }] },
];

export const skills = {
  id: "skills",
  attributes: [],
  attributeRange: [0, 0],
  resources: [
    { id: "endurance", start: 8, max: 8, skill: "athletics" },
    { id: "will", start: 8, max: 8, skill: "conviction" },
    { id: "drive", start: 1, max: 1 },
    { id: "experience", start: 0, boxes: BOXES_FOR_A_POINT },
    { id: "earned", start: 0 },
  ],
  health: "endurance",
  damage: "1d6",
  skills: {
    groups: {
      physical: ["athletics", "awareness", "melee", "shoot", "stealth", "survival", "vehicles"],
      mental: ["art", "business", "education", "lore", "medicine", "science", "technology"],
      social: ["charm", "conviction", "empathy", "highSociety", "rhetoric", "streetwise", "taunt"],
    },
    startingPoints: 17,
    startingMost: 4,
    earned: "earned",
    initiative: "awareness",
  },
  states: [],
  scales: [],
  moves: [],
  actions,
} satisfies Ruleset;
