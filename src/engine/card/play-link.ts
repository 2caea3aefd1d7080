import type { HoldEffect, MoveEffect, SecondEffortEffect } from "../effect.ts";
import { say } from "../text.ts";
import { askAnAlly, askForMove } from "./follow-up.ts";
import { playOutcome } from "./play-outcome.ts";
import { noteOf, within, type MoveContext } from "./move-context.ts";

export function playSecondEffort({ play, key, actor }: MoveContext, effect: SecondEffortEffect): void {
  const { move, roll, given, attribute: first } = play.card.start;
  if (roll?.secondEffort) return play.note(say("card.oneRetry"), "aside");
  const attribute = effect.attribute ?? first;
  const preset = { secondEffort: true, ...(attribute && { attribute }), ...(given && { given }) };
  askForMove(play, key, { actor: actor.uuid, what: move.id, preset }, actor, say("card.secondEffort"));
}

export function playMove(context: MoveContext, { move, note, by, after }: MoveEffect): void {
  const { play, key, actor } = context;
  const prompt = note ? noteOf(context, note) : "";
  if (note && !by) play.note(prompt, "prompt");
  const answer = by
    ? askAnAlly(play, key, move, actor, prompt)
    : askForMove(play, key, { actor: actor.uuid, what: move }, actor);
  const band = answer?.actor ? answer.band : answer && "miss";
  if (band) playOutcome(within(context, band), after?.[band] ?? {});
}

export function playHold(context: MoveContext, { answer: move, falls, then }: HoldEffect): void {
  const { play, key, actor } = context;
  const answer = askAnAlly(play, key, move, actor, say("hold.open", { name: actor.name }));
  const helper = answer?.actor;
  if (!answer || (helper && !answer.band)) return;
  const [victim, also] = helper
    ? (falls[answer.band ?? ""] ?? []).map((who) => (who === "self" ? actor : helper))
    : [actor];
  if (!victim) return play.note(say("hold.averted"), "prompt");
  play.note(
    also ? say("hold.fallsOnBoth", { name: victim.name, other: also.name }) : say("hold.falls", { name: victim.name }),
    "heading",
  );
  playOutcome({ ...within(context, "then", victim), also }, then);
}
