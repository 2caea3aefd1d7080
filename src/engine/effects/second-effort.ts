import { intentOn, keepIntent } from "../card/follow-up.ts";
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

/** The roller makes this move once more, and a partial then counts as a success. Its result stands for this card's. */
registerEffect({
  type: "secondEffort",
  fields,
  prepare: keepIntent,
  play({ play, key, actor }, effect) {
    const { move, roll, given, attribute: first, intent } = play.card.start;
    if (roll?.secondEffort) return play.note(say("card.oneRetry"), "aside");
    const attribute = effect.attribute ?? first;
    const preset = { secondEffort: true, ...(attribute && { attribute }), ...(given && { given }) };
    const offer = { actor: actor.uuid, what: move.id, preset, intent: intentOn(play) };
    const band = play.askForRoll(key, offer, actor, say("card.secondEffort"))?.band;
    const isWaived = !band && !play.asks.some((ask) => ask.key === key);
    // A card from before intents were kept has already passed its first result on, and must not change that by itself.
    if (intent && !isWaived) play.answer = { actor, ...(band ? { band } : { open: true }) };
  },
});

/** With no attribute, it adds the same one as the first roll. */
export function secondEffort(attribute?: string): Effect<"secondEffort"> {
  return { type: "secondEffort", ...(attribute && { attribute }) };
}
