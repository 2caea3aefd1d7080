import { inWords, t } from "../../../foundry/words.ts";
import { checkStoredMove } from "../../../engine/validation/check-move.ts";
import { Fault } from "../../../engine/validation/fault.ts";
import { placedEffects } from "../../../engine/validation/placed-outcomes.ts";
import type { Control } from "./controls.ts";
import type { Draft } from "./draft.ts";

export interface Problem {
  /** The name of the control nearest to it. */
  name: string;
  /** The labels that lead there. */
  place: string;
  message: string;
  /** No card can be played until it is put right. */
  unplayable?: boolean;
}

interface Placed {
  control: Control;
  place: string;
}

function placed(controls: Control[], above: string[] = []): Placed[] {
  return controls.flatMap((control) => {
    const silent = control.kind === "section" || control.style === "more" || !control.label;
    const labels = silent ? above : [...above, control.label];
    return [{ control, place: labels.join(" › ") }, ...placed(control.children ?? [], labels)];
  });
}

function at(all: Placed[], path: readonly (string | number)[], message: string): Problem {
  const names = path.map((_step, index) => path.slice(0, path.length - index).join("."));
  const [near] = names.flatMap((name) => all.filter(({ control }) => control.name === name));
  return { name: near?.control.name ?? "", place: near?.place ?? path.join("."), message };
}

/** All that keeps a draft from being saved, with at most one problem for each control. */
export function problemsOf(draft: Draft, controls: Control[]): Problem[] {
  const all = placed(controls);
  const move = draft.finished();
  const problems = all.flatMap(({ control: { name, problem }, place }): Problem[] =>
    problem ? [{ name, place, message: problem }] : [],
  );
  for (const [path, effect] of move.ally ? [] : placedEffects(move)) {
    if ("to" in effect && effect.to === "ally") problems.push(at(all, [...path, "to"], t("editor.problem.noAlly")));
  }
  try {
    checkStoredMove(move);
    return problems;
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    const fault = at(all, error.place.path ?? [], inWords(error.problem));
    const same = problems.find(({ name }) => name === fault.name);
    return [{ ...(same ?? fault), unplayable: true }, ...problems.filter((problem) => problem !== same)];
  }
}
