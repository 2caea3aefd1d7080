import { everyone, gain, move, regainAll, spend } from "../../../engine/index.ts";
import type { Ruleset } from "../../../engine/ruleset.ts";

const BOXES_FOR_A_POINT = 5;

const resting = [regainAll("endurance"), regainAll("will"), regainAll("drive")];

const actions = [
  move("skills.drive", { always: [spend(1, "drive"), gain("1d6", "will")] }),
  move("skills.advance", { always: [spend(BOXES_FOR_A_POINT, "experience"), gain(1, "earned")] }),
  move("skills.rest", { by: "gm", always: resting }),
  move("skills.restAll", { by: "gm", always: [everyone(...resting)] }),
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
  helplessAtZero: true,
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
    counters: {
      stealth: "awareness",
      awareness: "stealth",
      shoot: "athletics",
      charm: "empathy",
      empathy: "charm",
      rhetoric: "conviction",
      taunt: "conviction",
    },
    attacks: { melee: "melee", ranged: "shoot" },
  },
  states: [],
  scales: [],
  moves: [],
  actions,
} satisfies Ruleset;
