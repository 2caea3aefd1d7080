import type { Effect } from "../../../engine/effect.ts";
import type { Move, Picks } from "../../../engine/move.ts";

const goOnTheAttack: Effect = { type: "resource", resource: "readiness", set: 0 };

const melee: Move = {
  id: "dungeon.melee",
  adds: ["str"],
  uses: "melee",
  effects: [goOnTheAttack],
  bands: {
    success: { pick: { count: 1, from: ["avoid", "press"] }, effects: [{ type: "deal" }] },
    partial: { effects: [{ type: "deal" }, { type: "suffer" }] },
  },
  options: {
    press: { effects: [{ type: "boost", formula: "1d6" }, { type: "suffer" }] },
  },
};

const volley: Move = {
  id: "dungeon.volley",
  adds: ["dex"],
  uses: "ranged",
  effects: [goOnTheAttack],
  bands: {
    success: { effects: [{ type: "deal" }] },
    partial: { pick: { count: 1, from: ["danger", "hardShot", "severalShots"] }, effects: [{ type: "deal" }] },
  },
  options: {
    danger: { effects: [{ type: "prompt", note: "danger" }] },
    hardShot: { effects: [{ type: "boost", mode: "disadvantage" }] },
    severalShots: { effects: [{ type: "item", change: "spend" }] },
  },
};

const defend: Move = {
  id: "dungeon.defend",
  adds: ["con"],
  bands: {
    success: { effects: [{ type: "resource", resource: "readiness", atLeast: 3 }] },
    partial: { effects: [{ type: "resource", resource: "readiness", atLeast: 1 }] },
  },
};

const defyDanger: Move = {
  id: "dungeon.defyDanger",
  adds: ["str", "dex", "con", "int", "wis", "cha"],
  approaches: true,
  bands: { success: {}, partial: {} },
};

const persuade: Move = { id: "dungeon.persuade", adds: ["cha"], bands: { success: {}, partial: {} } };

const questions = ["happened", "next", "danger", "useful", "power", "disguised"];
const actOnTheAnswers: Effect = { type: "carry", note: "answers", mode: "advantage", offered: true };

const examine: Move = {
  id: "dungeon.examine",
  adds: ["wis"],
  bands: {
    success: { pick: { count: 3, from: questions }, effects: [actOnTheAnswers] },
    partial: { pick: { count: 1, from: questions }, effects: [actOnTheAnswers] },
  },
  options: Object.fromEntries(questions.map((id) => [id, { reveals: true }])),
};

const recall: Move = { id: "dungeon.recall", adds: ["int"], bands: { success: {}, partial: {} } };

const howItHelps: Picks = { count: 1, from: ["more", "advantage"], by: "gm" };

const aid: Move = {
  id: "dungeon.aid",
  ally: "bond",
  bands: {
    success: { pick: howItHelps },
    partial: { pick: howItHelps, effects: [{ type: "carry", to: "ally", note: "sharedRisk" }] },
  },
  options: {
    more: { effects: [{ type: "carry", to: "ally", note: "more" }] },
    advantage: { effects: [{ type: "carry", to: "ally", note: "advantage", mode: "advantage" }] },
  },
};

export const moves = [melee, volley, defend, defyDanger, persuade, examine, recall, aid];
