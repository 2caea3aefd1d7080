import { askingCards, unsettledCards } from "../../../foundry/chat/open-cards.ts";
import type { Message } from "../../../foundry/chat/seats.ts";
import { cardOf } from "../../../foundry/data/card-data.ts";
import { isSameActor } from "../../../foundry/data/find-actor.ts";
import { snapshotOf } from "../../../foundry/data/snapshot-of.ts";
import { enteredRows } from "./entered-rows.ts";
import type { TravelOptions } from "../rules/travel-calls.ts";
import { prepareTravel, type TravelStart } from "../rules/travel-start.ts";
import { derive, isSettled } from "../../../engine/card/derive.ts";
import { refuse } from "../../../engine/rules-error.ts";
import { icon } from "../../../foundry/icons.ts";
import type { RollableDefinition } from "../../../foundry/roll/roll-members.ts";
import { startCard } from "../../../foundry/roll/start-card.ts";
import { t } from "../../../foundry/words.ts";
import { rollerOf, type ActorLike } from "../../../foundry/roll/roller.ts";

/** The travellers whose cards are on their way to the chat. */
const posting = new Set<string>();

/** Whether a card is a turn or an accident of this traveller's that is not finished. An open prompt for an event does not count. */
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
  options: TravelOptions,
): Promise<Message | undefined> {
  const snapshot = snapshotOf(rollerOf(who));
  const { uuid, name } = snapshot;
  if (posting.has(uuid) || [...unsettledCards(), ...askingCards()].some((message) => isUnderWay(message, uuid))) {
    refuse("travel.unfinished", { name });
  }
  const start = prepareTravel(kind, snapshot, enteredRows());
  posting.add(uuid);
  return startCard(start, options).finally(() => posting.delete(uuid));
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

export function turnRollables(actor: Actor.Implementation): RollableDefinition[] {
  if (actor.type !== "traveller") return [];
  const listing = { id: "turn", kind: "turn", label: t("traveller.takeTurn"), icon: icon("turn") } as const;
  return [{ ...listing, order: 0, main: true, roll: (options) => takeTurn(actor, options) }];
}
