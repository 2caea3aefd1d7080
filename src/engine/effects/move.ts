import { askAnAlly, calledLabel, intentOn, keepIntent } from "../card/follow-up.ts";
import { noteOf, within } from "../card/move-context.ts";
import { playOutcome } from "../card/play-outcome.ts";
import type { Effect } from "../effect.ts";
import { registerEffect } from "../effect-registry.ts";
import type { Fields } from "../fields.ts";
import { outcomes, type Step } from "../write-move.ts";

const fields = {
  move: { kind: "move", needed: true },
  /** Any one ally makes it. If the GM says that nobody does, it counts as a miss. */
  by: { kind: "choice", of: ["ally"], none: "roller", label: "madeBy" },
  note: { kind: "note", rare: true },
  after: { kind: "byId", bandsOf: "move", each: { kind: "outcome" }, rare: true },
} as const satisfies Fields;

declare module "../effect.ts" {
  interface EffectFields {
    move: typeof fields;
  }
}

/** Asks for another move, on a card linked to this one, and plays what `after` gives for its band. */
registerEffect({
  type: "move",
  fields,
  prepare: (start, effect, preparation) => (effect.by ? undefined : keepIntent(start, effect, preparation)),
  play(context, { move, note, by, after }) {
    const { play, key, actor } = context;
    const prompt = note ? noteOf(context, note) : "";
    if (note && !by) play.note(prompt, "prompt");
    // A consequence may have fallen on a helper, who makes choices of their own.
    const intent = actor.uuid === play.card.start.actor.uuid ? intentOn(play) : {};
    const answer = by
      ? askAnAlly(play, key, move, actor, prompt)
      : play.askForRoll(key, { actor: actor.uuid, what: move, intent }, actor, calledLabel(play.card.start, move));
    const band = answer?.actor ? answer.band : answer && "miss";
    if (band) playOutcome(within(context, band), after?.[band] ?? {});
  },
});

export function anAllyRolls(move: string, note: string, after: Record<string, Step[]>): Effect<"move"> {
  return { type: "move", move, by: "ally", note, after: outcomes(after) };
}
