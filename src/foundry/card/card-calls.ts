import { ROLL, standingPicks } from "../../engine/card/card.ts";
import { derive } from "../../engine/card/derive.ts";
import { refuse } from "../../engine/rules-error.ts";
import { choose } from "./choose.ts";
import { askView } from "../chat/ask-view.ts";
import { canRead, seatOf, type Message } from "../chat/seats.ts";
import { shownCard, shownWorld } from "../chat/shown-card.ts";
import { cardOf } from "../data/card-data.ts";
import { send } from "../referee/send.ts";
import type { Choice, OpenChoice } from "../../engine/roll-types.ts";

/** A card's chat message, or its id. */
export type CardLike = Message | string;

function messageOf(card: CardLike): Message {
  const message = game.messages.get(typeof card === "string" ? card : (card?.id ?? ""));
  return message && cardOf(message) ? message : refuse("refusal.noCard");
}

/** Lists what the current user can choose on a card just now. */
export function choices(card: CardLike): OpenChoice[] {
  const message = messageOf(card);
  const stored = cardOf(message);
  if (!stored || !canRead(message, game.user)) return [];
  const [seat, world] = [seatOf(game.user), shownWorld(message)];
  return derive(shownCard(message, stored)).asks.flatMap((ask) =>
    (askView(ask, seat, world)?.offers ?? []).flatMap(({ id, label, barred }) =>
      barred ? [] : [{ ask: ask.key, option: id, label }],
    ),
  );
}

/**
 * Makes a choice on a card, as a click would. `ask` may be left out where only one open choice has that option.
 * @example await game.system.api.decide(message, { option: "press" });
 */
export async function decide(card: CardLike, choice: Choice): Promise<Message | undefined> {
  const asks = choice.ask ? [choice] : choices(card).filter(({ option }) => option === choice.option);
  if (asks.length > 1) refuse("refusal.ambiguous", { asks: asks.map(({ ask }) => ask).join(", ") });
  return choose(messageOf(card), { ...choice, ask: asks[0]?.ask ?? refuse("refusal.illegal") });
}

/** Undoes a decision, by its id. With none: the card's latest or, if none stands, the roll itself. */
export async function undo(card: CardLike, decision?: string): Promise<void> {
  const message = messageOf(card);
  const stored = cardOf(message);
  await send(message, { undo: decision ?? (stored && standingPicks(stored).at(-1)?.id) ?? ROLL });
}

/** Carries out a card's waiting effects: a GM's click on "Apply" or "Settle". */
export async function resume(card: CardLike): Promise<void> {
  await send(messageOf(card), { resume: true });
}
