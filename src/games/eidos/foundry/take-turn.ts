import { openCardsOf } from "../../../foundry/chat/open-cards.ts";
import { canRead, type Message } from "../../../foundry/chat/seats.ts";
import { cardOf } from "../../../foundry/data/card-data.ts";
import { currentWorld, snapshotOf } from "../../../foundry/data/snapshot-of.ts";
import { enteredRows } from "./entered-rows.ts";
import { queued } from "./traveller-edits.ts";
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

/** Whether a turn or an accident is not finished. An open prompt for an event does not count. */
function isUnderWay(message: Message): boolean {
  const card = cardOf(message);
  if (!card) return false;
  const play = derive(card);
  const world = currentWorld();
  return (
    !isSettled(play) || play.asks.some(({ key, optional, passed }) => !optional && key !== "event" && !passed?.(world))
  );
}

async function postTravel(
  kind: TravelStart["kind"],
  who: ActorLike,
  options: TravelOptions,
): Promise<Message | undefined> {
  const actor = rollerOf(who);
  const { uuid, name } = snapshotOf(actor);
  if (posting.has(uuid)) refuse("travel.unfinished", { name });
  posting.add(uuid);
  try {
    // A move by hand may still be ending a drift.
    const snapshot = await queued(async () => snapshotOf(actor));
    const open = [...openCardsOf(uuid, "kind turn"), ...openCardsOf(uuid, "kind accident")].find(isUnderWay);
    if (open) refuse(canRead(open, game.user) ? "travel.unfinished" : "travel.waitsForGM", { name });
    return await startCard(prepareTravel(kind, snapshot, enteredRows()), options);
  } finally {
    posting.delete(uuid);
  }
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
