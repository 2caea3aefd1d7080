import type { ActorSnapshot } from "../actor-snapshot.ts";
import type { Text } from "../text.ts";
import type { Offer } from "./ask.ts";
import type { Facts } from "./card.ts";
import type { MoveContext } from "./move-context.ts";

/** Asks the player for a choice among their items, and gives its facts once it is made. */
export function askAboutItems(
  { play, key, actor }: MoveContext,
  prompt: Text,
  offers: (actor: ActorSnapshot) => Offer[],
  passed?: (actor: ActorSnapshot) => Text | undefined,
): Facts | undefined {
  const decision = play.pick(key);
  if (decision) play.picked(decision.facts?.label ?? "", decision);
  else {
    const labelled = (offer: Offer): Offer => ({ ...offer, facts: { label: offer.label, ...offer.facts } });
    play.ask({
      key,
      by: actor,
      prompt,
      style: "options",
      passed(world) {
        const snapshot = world.actor(actor.uuid);
        return snapshot && passed?.(snapshot);
      },
      offers: (world) => [world.actor(actor.uuid) ?? []].flat().flatMap(offers).map(labelled),
    });
  }
  return decision?.facts;
}
