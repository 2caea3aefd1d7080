import type { Offer } from "../card/ask.ts";
import type { Effect } from "../effect.ts";
import { registerEffect } from "../effect-registry.ts";
import type { Fields } from "../fields.ts";
import { findRuleset } from "../registry.ts";
import { refuse } from "../rules-error.ts";
import { say, textOf, type Text } from "../text.ts";

const fields = { list: { kind: "list", needed: true } } as const satisfies Fields;

declare module "../effect.ts" {
  interface EffectFields {
    gmMove: typeof fields;
  }
}

/** The GM makes a move: one from the rule set's list of this name, or one that they write. */
registerEffect({
  type: "gmMove",
  fields,
  play({ play, key }, { list }) {
    const ruleset = findRuleset(play.card.start.ruleset);
    const ids = ruleset?.lists?.[list] ?? [];
    const label = (slot: string): Text => (ruleset && ids.length ? textOf(ruleset, slot) : say("card.gmMove"));
    const title = label(`list-${list}`);
    const made = play.pick(key);
    if (made) {
      const text = made.facts?.text ?? label(`list-${list}-${made.option}`);
      return play.picked(say("card.from", { name: title, text }), made);
    }
    const offers: Offer[] = [
      ...ids.map((id) => ({ id, label: label(`list-${list}-${id}`) })),
      {
        id: "own",
        label: say("card.ownMove"),
        read: ({ text = "" }) => (text.trim() ? { text: text.trim() } : refuse("refusal.noText")),
      },
    ];
    play.ask({ key, by: "gm", prompt: title, style: "options", field: say("card.writeMove"), offers: () => offers });
  },
});

export function gmMove(list: string): Effect<"gmMove"> {
  return { type: "gmMove", list };
}
