import type { ActorSnapshot } from "../actor-snapshot.ts";
import type { Offer } from "../card/ask.ts";
import { askAboutItems } from "../card/ask-about-items.ts";
import { assign } from "../change.ts";
import type { Effect } from "../effect.ts";
import { registerEffect } from "../effect-registry.ts";
import { atHand } from "../gear.ts";
import { say } from "../text.ts";

declare module "../op.ts" {
  interface OpData {
    wear: { item: string };
  }
}

function offersFor({ items }: ActorSnapshot): Offer[] {
  const offers = items
    .filter((item) => item.type === "gear" && atHand(item))
    .map(({ id, name, system }): Offer => {
      const label =
        system.condition === "damaged" ? say("wear.lose", { item: name }) : say("wear.damage", { item: name });
      return { id, label, facts: { item: id } };
    });
  return offers.length ? offers : [{ id: "nothing", label: say("wear.nothing") }];
}

/** Damages an item of the player's choice, or loses one that is damaged already. */
registerEffect({
  type: "wear",
  changesItems: true,
  play(context) {
    const item = askAboutItems(context, say("wear.which"), offersFor)?.item;
    if (item) context.play.apply(context.key, context.actor, { type: "wear", item });
  },
  perform(actor, { item }) {
    const condition = actor.items.find(({ id }) => id === item)?.system.condition;
    return { changes: assign(actor, "condition", condition === "sound" ? "damaged" : "lost", item) };
  },
});

export const damageAnItem: Effect<"item"> = { type: "item", change: "wear" };
