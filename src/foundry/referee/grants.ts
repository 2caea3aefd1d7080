// A pick on one card can settle a choice that is open on another. The other card then gets a "granted" decision,
// whose id is derived from the pick's, so that any referee can tell whether it has been made.
import { cardOf } from "../data/card-data.ts";
import { isSameActor } from "../data/find-actor.ts";
import type { Card, PickDecision } from "../../engine/card/card.ts";
import { undoing, withDecision } from "../../engine/card/decide.ts";
import { derive } from "../../engine/card/derive.ts";
import { inheritance } from "../../engine/card/inherit.ts";
import { derivedId } from "../../engine/derived-id.ts";
import type { Revision } from "./revision.ts";
import type { Message } from "../chat/seats.ts";

function undone(message: Message, card: Card, id: string): Revision {
  return { message, card: withDecision(card, undoing(card, id, derivedId(`${id} withdrawn`), "")) };
}

function revisionFor(message: Message, card: Card, decision: PickDecision): Revision | undefined {
  const settles = decision.facts?.settles;
  const other = game.messages.get(settles?.card ?? "");
  const target = cardOf(other);
  if (!settles || !other || !target) return undefined;
  const id = derivedId(`${decision.id} granted`);
  const { used, asks } = derive(target);
  const isGranted = used.some((each) => each.id === id);
  const isPicked = derive(card).used.some((each) => each.id === decision.id);
  if (isGranted === isPicked) return undefined;
  if (isGranted) return undone(other, target, id);
  const open = asks.some(
    ({ key, grantable }) => key === settles.ask && isSameActor(grantable?.uuid, decision.facts?.actor?.uuid),
  );
  if (!open || other.blind || target.log.some((each) => each.id === id)) return undone(message, card, decision.id);
  const { actor } = card.start;
  const facts = { ...(actor && { actor }) };
  const granted = { id, by: decision.by, ask: settles.ask, option: "granted", facts, from: message.id ?? "" };
  return { message: other, card: withDecision(target, granted) };
}

/**
 * The next update that is needed where a pick on this card settles a choice on another. Undoing either decision
 * undoes the other. A card also follows what it inherits from the one that it answers.
 */
export function grantRevision(message: Message, card: Card): Revision | undefined {
  for (const decision of card.log) {
    const revision = "ask" in decision && revisionFor(message, card, decision);
    if (revision) return revision;
  }
  const answered = cardOf(game.messages.get(card.start.link?.card ?? ""));
  const inherited = answered && inheritance(card, answered);
  return inherited && { message, card: withDecision(card, inherited) };
}
