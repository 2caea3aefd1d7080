import { become, everyone, move, recoverFrom, youMay } from "../../../engine/index.ts";
import { memoriseSpells } from "../../../features/index.ts";

const resting = [memoriseSpells, youMay("recover", recoverFrom("fatigued", "exhausted"))];

export const actions = [
  move("guardian.tire", { always: [become("fatigued")] }),
  move("guardian.rest", { always: resting }),
  move("guardian.restAll", { always: [everyone(...resting)] }),
];
