import type { Effect } from "../effect.ts";
import { registerEffect } from "../effect-registry.ts";
import type { Fields } from "../fields.ts";
import { say } from "../text.ts";

const fields = { attribute: { kind: "attribute", none: "same" } } as const satisfies Fields;

declare module "../effect.ts" {
  interface EffectFields {
    secondEffort: typeof fields;
  }
}

/** The roller makes this move once more, and a partial then counts as a success. */
registerEffect({
  type: "secondEffort",
  fields,
  play({ play, key, actor }, effect) {
    const { move, roll, given, attribute: first } = play.card.start;
    if (roll?.secondEffort) return play.note(say("card.oneRetry"), "aside");
    const attribute = effect.attribute ?? first;
    const preset = { secondEffort: true, ...(attribute && { attribute }), ...(given && { given }) };
    play.askForRoll(key, { actor: actor.uuid, what: move.id, preset }, actor, say("card.secondEffort"));
  },
});

/** With no attribute, it adds the same one as the first roll. */
export function secondEffort(attribute?: string): Effect<"secondEffort"> {
  return { type: "secondEffort", ...(attribute && { attribute }) };
}
