import type { Offer } from "../card/ask.ts";
import type { Effect } from "../effect.ts";
import { registerEffect } from "../effect-registry.ts";
import type { Fields } from "../fields.ts";
import { attributeLabel } from "../labels.ts";
import { say, type Text } from "../text.ts";
import type { World } from "../world.ts";
import { canRise } from "./attribute.ts";

const fields = { upTo: { kind: "whole", needed: true, start: 3 } } as const satisfies Fields;

declare module "../effect.ts" {
  interface EffectFields {
    improve: typeof fields;
  }
}

/** The player chooses an attribute to raise by 1. */
registerEffect({
  type: "improve",
  fields,
  play({ play, key, actor }, { upTo }) {
    const label = (id: string): Text => attributeLabel(play.card.start.ruleset, id, "attribute");
    const decision = play.pick(key);
    if (decision) {
      play.picked(label(decision.option), decision);
      return void play.apply(key, actor, { type: "attribute", attribute: decision.option, upTo });
    }
    const offers = (world: World): Offer[] => {
      const snapshot = world.actor(actor.uuid);
      const open = Object.keys(snapshot?.system.attributes ?? {}).filter(
        (id) => snapshot && canRise(snapshot, id, upTo),
      );
      return open.map((id) => ({ id, label: label(id) }));
    };
    play.ask({ key, by: actor, prompt: say("card.improve"), style: "buttons", offers });
  },
});

export function raiseAnAttributeUpTo(upTo: number): Effect<"improve"> {
  return { type: "improve", upTo };
}
