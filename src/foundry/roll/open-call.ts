import { askingCards } from "../chat/open-cards.ts";
import { canRead, seatOf } from "../chat/seats.ts";
import { shownCard } from "../chat/shown-card.ts";
import { cardOf } from "../data/card-data.ts";
import { isSameActor } from "../data/find-actor.ts";
import { currentWorld } from "../data/snapshot-of.ts";
import { dialogClass } from "../confirm.ts";
import { inWords, t } from "../words.ts";
import type { Ask, Offer, RollOffer } from "../../engine/card/ask.ts";
import type { Link } from "../../engine/card/card.ts";
import { derive, titleOf } from "../../engine/card/derive.ts";
import { takeOffer } from "../../engine/card/decide.ts";
import { refuse } from "../../engine/rules-error.ts";
import type { World } from "../../engine/world.ts";

type Preset = NonNullable<RollOffer["preset"]>;
type Answer = { link?: Link };

/** Reads a card's call for a roll again, as help may have arrived while the dialog was open. */
export function currentCall(link: Link): { link: Link; preset: Preset } {
  const card = cardOf(game.messages.get(link.card)) ?? refuse("refusal.noCard");
  const ask = derive(card).asks.find(({ key }) => key.startsWith(`${link.ask} `))?.key ?? link.ask;
  const { roll } = takeOffer(card, ask, link.option, seatOf(game.user), currentWorld());
  return { link: { ...link, ask }, preset: roll?.preset ?? {} };
}

/** A card that cannot be read offers nothing, and must not stop other rolls. */
function offersOf(ask: Ask, world: World): Offer[] {
  try {
    return ask.offers(world);
  } catch {
    return [];
  }
}

/**
 * A player may start from their sheet a roll that a card is waiting for. If so, asks whether it answers that card.
 * Gives what to roll it with, or nothing if the player closes the question.
 */
export async function answerTo(actor: string, subjects: string[]): Promise<Answer | undefined> {
  const world = currentWorld();
  for (const message of askingCards().sort((a, b) => b.timestamp - a.timestamp)) {
    const card = cardOf(message);
    if (!card || !canRead(message, game.user)) continue;
    for (const ask of derive(card).asks) {
      const offer = offersOf(ask, world).find(
        ({ roll, barred }) => roll && isSameActor(roll.actor, actor) && subjects.includes(roll.what) && !barred,
      );
      if (!offer) continue;
      const { start } = shownCard(message, card);
      const title = [start.actor?.name ?? [], inWords(titleOf(start))].flat().join(": ");
      const answers = await dialogClass().confirm({
        window: { title: "TIRADA.link.waiting" },
        classes: ["tirada-question"],
        content: `<p>${foundry.utils.escapeHTML(t("link.isThis", { title }))}</p>`,
        yes: { label: "TIRADA.link.answer", default: true },
        no: { label: "TIRADA.link.separate", default: false },
      });
      if (answers === null) return undefined;
      return answers ? { ...offer.roll?.preset, link: { card: message.id ?? "", ask: ask.key, option: offer.id } } : {};
    }
  }
  return {};
}
