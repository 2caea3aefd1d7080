import type { CardKind } from "../../../engine/card/derive.ts";
import type { RollLine } from "../../../engine/card/line.ts";
import type { Play } from "../../../engine/card/play.ts";
import { readThrow } from "../../../engine/dice.ts";
import { bandLabel } from "../../../engine/labels.ts";
import { say } from "../../../engine/text.ts";
import { checkOf, inputOf, rollerHas, type CheckStart } from "./check-start.ts";
import { playCritical } from "./play-critical.ts";
import { offerDifficulty, playDifficulty, type Difficulty } from "./play-difficulty.ts";
import { playFailure, playSnakeEyes, wound } from "./play-failure.ts";
import { offerWill, showSpent } from "./play-will.ts";
import { CHECK_DICE, resolveCheck } from "./resolve-check.ts";

/** What a helper's outcome gives. */
export const HELP: Record<string, number | undefined> = { success: 2, critical: 4 };

function playPass(play: Play<CheckStart>, band: string, extra: boolean): void {
  const { damage, opponent, task, ally } = play.card.start;
  if (task.helps) play.note(say("check.gives", { name: ally?.name ?? "", bonus: HELP[band] ?? 0 }), "prompt");
  if (damage && opponent) wound(play, "attack", { ...damage, extra: extra ? ["1d6"] : [] }, opponent);
}

function playOutcome(play: Play<CheckStart>, line: RollLine, { value, hidden }: Difficulty): void {
  const { start } = play.card;
  const spent = play.picks("will");
  const will = spent.reduce((sum, { facts }) => sum + (facts?.amount ?? 0), 0);
  const result = resolveCheck({ ...inputOf(start), faces: start.faces, difficulty: value, opposingLevel: 0, will });
  const { outcome, difficulty, margin } = result;
  line.total = result.total;
  line.result = { id: outcome, label: bandLabel(start.ruleset, outcome), range: "" };
  if (will) line.modifiers = [...line.modifiers, { source: say("will.name"), value: will }];
  const figures = say("check.margin", { difficulty, margin: margin < 0 ? `−${-margin}` : `+${margin}` });
  play.show({ type: "note", text: figures, secret: hidden });
  if (hidden) play.note(say("check.isHidden"), "aside");
  showSpent(play, spent);
  if (result.snakeEyes) playSnakeEyes(play);

  const failure = outcome === "failure" ? playFailure(play) : undefined;
  const critical = outcome === "critical" ? playCritical(play) : undefined;
  const band = failure?.band ?? outcome;
  if (band !== "failure" && !failure?.retried) playPass(play, band, critical?.does === "extraDamage");
  if (failure?.picked || critical) play.close("will", say("will.closed"));
  else if (hidden && spent.length) play.close("will", say("will.once"));
  else if (rollerHas(start, "will")) offerWill(play, result, hidden);
  play.answer = { actor: start.actor, band, open: failure?.open === true };
}

export const checkCard: CardKind<CheckStart> = {
  kind: "check",
  icon: "systems/tirada/assets/icons/check.svg",
  title: ({ skill, task }) => (task.helps ? say("check.helping", { skill: skill.name }) : skill.name),
  hookSubject: ({ skill }) => skill.id,
  subjects: ({ skill, task }) => [checkOf(skill.id), ...(task.helps ? [checkOf()] : [])],
  play(play) {
    const { start } = play.card;
    const { actor, modifiers, faces, weapon } = start;
    if (weapon) play.note(say("card.with", { item: weapon }), "aside");
    modifiers.forEach(({ carried }, index) => carried && play.apply(`use${index}`, actor, { type: "use", carried }));
    if (!faces.length) {
      for (const { source } of modifiers) play.note(source, "aside");
      play.note(say("check.noRoll"), "heading");
      playPass(play, "success", false);
      play.answer = { actor, band: "success", open: false };
      return;
    }
    const line: RollLine = {
      type: "roll",
      modifiers,
      ...readThrow({ ...CHECK_DICE, constant: inputOf(start).bonus ?? 0 }, faces),
    };
    play.show(line);
    const difficulty = playDifficulty(play);
    play.answer = { actor, open: true };
    if (!difficulty) return;
    playOutcome(play, line, difficulty);
    offerDifficulty(play, difficulty);
  },
};
