import { askAnAlly } from "../card/follow-up.ts";
import { within } from "../card/move-context.ts";
import { playOutcome } from "../card/play-outcome.ts";
import { common, type Effect } from "../effect.ts";
import { registerEffect } from "../effect-registry.ts";
import type { Fields } from "../fields.ts";
import { say } from "../text.ts";
import { outcome, type Step } from "../write-move.ts";

const fields = {
  answer: { kind: "move", needed: true },
  /** Who suffers the consequence, for each band of the ally's move. If nobody helps, the roller does. */
  falls: {
    kind: "byId",
    bandsOf: "answer",
    each: { kind: "many", each: { kind: "choice", of: ["self", "helper"] } },
    needed: true,
    start: { miss: ["self"] },
  },
  then: common.then,
} as const satisfies Fields;

declare module "../effect.ts" {
  interface EffectFields {
    hold: typeof fields;
  }
}

/** Holds a consequence back until an ally answers it with a move, or the GM says that nobody helps. */
registerEffect({
  type: "hold",
  fields,
  play(context, { answer: move, falls, then }) {
    const { play, key, actor } = context;
    const answer = askAnAlly(play, key, move, actor, say("hold.open", { name: actor.name }));
    const helper = answer?.actor;
    if (!answer || (helper && !answer.band)) return;
    const [victim, also] = helper
      ? (falls[answer.band ?? ""] ?? []).map((who) => (who === "self" ? actor : helper))
      : [actor];
    if (!victim) return play.note(say("hold.averted"), "prompt");
    const { name } = victim;
    play.note(also ? say("hold.fallsOnBoth", { name, other: also.name }) : say("hold.falls", { name }), "heading");
    playOutcome({ ...within(context, "then", victim), also }, then);
  },
});

export function unlessAnswered(answer: string, falls: Effect<"hold">["falls"], ...steps: Step[]): Effect<"hold"> {
  return { type: "hold", answer, falls, then: outcome(...steps) };
}
