import { askingCards, unsettledCards } from "../../../foundry/chat/open-cards.ts";
import { postCard } from "../../../foundry/chat/post-card.ts";
import type { Message } from "../../../foundry/chat/seats.ts";
import { cardOf } from "../../../foundry/data/card-data.ts";
import { isSameActor } from "../../../foundry/data/find-actor.ts";
import { snapshotOf } from "../../../foundry/data/snapshot-of.ts";
import { enteredRows } from "./entered-rows.ts";
import type { RollMode } from "../../../foundry/version.ts";
import { prepareTravel, type TravelStart } from "../rules/travel-start.ts";
import { derive, isSettled } from "../../../engine/card/derive.ts";
import { refuse } from "../../../engine/rules-error.ts";
import { beforeRoll } from "../../../foundry/roll/before-roll.ts";
import { rollerOf, type ActorLike } from "../../../foundry/roll/roller.ts";

export interface TravelOptions {
  rollMode?: RollMode | undefined;
}

/** The travellers whose cards are on their way to the chat. */
const posting = new Set<string>();

/** Whether a card has yet to say where the traveller is. The GM's prompt for an event changes nothing. */
function isUnderWay(message: Message, uuid: string): boolean {
  const card = cardOf(message);
  if (!card || !isSameActor(card.start.actor?.uuid, uuid) || !["turn", "accident"].includes(card.start.kind))
    return false;
  const play = derive(card);
  return !isSettled(play) || play.asks.some(({ key, optional }) => !optional && key !== "event");
}

async function postTravel(
  kind: TravelStart["kind"],
  who: ActorLike,
  { rollMode }: TravelOptions,
): Promise<Message | undefined> {
  const snapshot = snapshotOf(rollerOf(who));
  const { uuid, name } = snapshot;
  if (posting.has(uuid) || [...unsettledCards(), ...askingCards()].some((message) => isUnderWay(message, uuid))) {
    refuse("travel.unfinished", { name });
  }
  const start = prepareTravel(kind, snapshot, enteredRows());
  const hooked = beforeRoll(start, rollMode);
  if (!hooked) return undefined;
  posting.add(uuid);
  return postCard(start, { rollMode: hooked.rollMode }).finally(() => posting.delete(uuid));
}

/** Does what is due in a traveller's turn: drifting, the event, an accident, drowning, healing, shock wearing off. */
export function takeTurn(traveller: ActorLike, options: TravelOptions = {}): Promise<Message | undefined> {
  return postTravel("turn", traveller, options);
}

/** The GM calls an accident, with no event roll. */
export async function callAccident(traveller: ActorLike, options: TravelOptions = {}): Promise<Message | undefined> {
  if (!game.user.isGM) refuse("refusal.gmOnly");
  return postTravel("accident", traveller, options);
}
