import {
  carryForward,
  choose,
  damageWith,
  dealYourDamage,
  extraDamage,
  forAlly,
  gainUpTo,
  gmChooses,
  loseAll,
  move,
  narrate,
  reveals,
  sufferTheirAttack,
  useUpTheWeapon,
} from "../../../engine/index.ts";

const melee = move("dungeon.melee", {
  adds: ["str"],
  uses: "melee",
  always: [loseAll("readiness")],
  success: [choose(1, ["avoid", "press"]), dealYourDamage],
  partial: [dealYourDamage, sufferTheirAttack],
  options: { press: [extraDamage("1d6"), sufferTheirAttack] },
});

const volley = move("dungeon.volley", {
  adds: ["dex"],
  uses: "ranged",
  always: [loseAll("readiness")],
  success: [dealYourDamage],
  partial: [choose(1, ["danger", "hardShot", "severalShots"]), dealYourDamage],
  options: {
    danger: [narrate("danger")],
    hardShot: [damageWith("disadvantage")],
    severalShots: [useUpTheWeapon],
  },
});

const defend = move("dungeon.defend", {
  adds: ["con"],
  success: [gainUpTo(3, "readiness")],
  partial: [gainUpTo(1, "readiness")],
});

const defyDanger = move("dungeon.defyDanger", {
  adds: ["str", "dex", "con", "int", "wis", "cha"],
  approaches: true,
  success: [],
  partial: [],
});

const persuade = move("dungeon.persuade", { adds: ["cha"], success: [], partial: [] });

const questions = ["happened", "next", "danger", "useful", "power", "disguised"];
const actOnTheAnswers = carryForward("answers", { mode: "advantage", offered: true });

const examine = move("dungeon.examine", {
  adds: ["wis"],
  success: [choose(3, questions), actOnTheAnswers],
  partial: [choose(1, questions), actOnTheAnswers],
  options: Object.fromEntries(questions.map((id) => [id, [reveals]])),
});

const recall = move("dungeon.recall", { adds: ["int"], success: [], partial: [] });

const aid = move("dungeon.aid", {
  ally: "bond",
  success: [gmChooses(1, ["more", "advantage"])],
  partial: [gmChooses(1, ["more", "advantage"]), forAlly(carryForward("sharedRisk"))],
  options: {
    more: [forAlly(carryForward("more"))],
    advantage: [forAlly(carryForward("advantage", { mode: "advantage" }))],
  },
});

export const moves = [melee, volley, defend, defyDanger, persuade, examine, recall, aid];
