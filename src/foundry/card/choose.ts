import { canRead, seatOf, type Message } from "../chat/seats.ts";
import { send } from "../referee/send.ts";
import { cardOf } from "../data/card-data.ts";
import { targetedActors } from "../data/find-actor.ts";
import { currentWorld } from "../data/snapshot-of.ts";
import { takeOffer } from "../../engine/card/decide.ts";
import type { Choice } from "../../engine/roll-types.ts";
import { refuse } from "../../engine/rules-error.ts";
import { rollMove } from "../roll/roll-move.ts";
import { listFeatures } from "../../engine/feature.ts";
import { entryOf } from "../roll/roll-members.ts";

/** Takes one of a card's offers. Gives the new card if the choice is made by rolling. */
export async function choose(message: Message, request: Choice & { ask: string }): Promise<Message | undefined> {
  const { ask, option, text, dialog = false } = request;
  const card = cardOf(message) ?? refuse("refusal.noCard");
  if (!canRead(message, game.user)) refuse("refusal.hidden");
  const offer = takeOffer(card, ask, option, seatOf(game.user), currentWorld());
  if (offer.opens) {
    await (entryOf("opens", offer.opens) ?? refuse("api.missingFeature", { name: offer.opens }))();
    return undefined;
  }
  if (offer.roll) {
    const { actor, what } = offer.roll;
    const link = { card: message.id ?? "", ask, option };
    for (const feature of listFeatures()) {
      const rolling = feature.rollOffered?.(offer.roll, { link, dialog, text });
      if (rolling) return rolling;
    }
    return rollMove(actor, what, { dialog, link });
  }
  const targets = offer.needs === "targets" ? (request.targets ?? targetedActors().map(({ uuid }) => uuid)) : undefined;
  await send(message, { ask, option, ...(text !== undefined && { text }), ...(targets && { targets }) });
  return undefined;
}
