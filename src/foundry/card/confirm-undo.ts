import type { Message } from "../chat/seats.ts";
import { shownCard } from "../chat/shown-card.ts";
import { cardOf } from "../data/card-data.ts";
import { dialogClass } from "../confirm.ts";
import { inWords, t } from "../words.ts";
import { nameOfCard, namesOfLater, orWithLaterCards, restingOnUndo } from "../referee/later-cards.ts";
import { ROLL, type Card } from "../../engine/card/card.ts";
import { followersOf } from "../../engine/card/decide.ts";
import { derive } from "../../engine/card/derive.ts";
import type { Text } from "../../engine/text.ts";

function namedCardOf(message: Message | undefined): Card | undefined {
  const card = cardOf(message);
  return message && card && shownCard(message, card);
}

/** Lists what else an undo would take back, on this card and on those linked to it. */
export function consequencesOfUndo(card: Card, id: string): string[] {
  const taken = new Set([id, ...followersOf(card, id).map((decision) => decision.id)]);
  return derive(card).lines.flatMap((line) => {
    if (line.type !== "picked" || !line.decision || !taken.has(line.decision.id)) return [];
    const linked = line.decision.linked && namedCardOf(game.messages.get(line.decision.id));
    if (!linked) return line.decision.id === id ? [] : [inWords(line.label)];
    return [inWords(nameOfCard(line.decision.id)), ...consequencesOfUndo(linked, ROLL)];
  });
}

/** A sentence and the list that it leads to, as HTML. Nothing if the list is empty. */
function listing(lead: string, list: string[]): string {
  const items = list.map((text) => `<li>${foundry.utils.escapeHTML(text)}</li>`).join("");
  return items && `<p>${foundry.utils.escapeHTML(lead)}</p><ul>${items}</ul>`;
}

/** Asks the GM whether the later cards that rest on something are to be taken back with it. `before` is HTML. */
export async function confirmLater(names: Text[], before = ""): Promise<boolean> {
  const confirmed = await dialogClass().confirm({
    window: { title: "TIRADA.card.undo" },
    classes: ["tirada-question"],
    content:
      before +
      listing(
        t("undo.later"),
        names.map((name) => inWords(name)),
      ),
    yes: { label: names.length ? "TIRADA.undo.withLater" : "TIRADA.card.undo" },
    no: { label: "TIRADA.undo.keep" },
  });
  return confirmed === true;
}

/** Undoes a decision, and asks first where that takes back more than the one. Gives `false` if the user declines. */
export async function askAndUndo(message: Message, undo: string): Promise<false | undefined> {
  const card = namedCardOf(message);
  const later = game.user.isGM ? restingOnUndo(message, undo) : [];
  const whole = undo === ROLL ? `<p>${foundry.utils.escapeHTML(t("undo.roll"))}</p>` : "";
  const before = whole + listing(t("undo.also"), card ? consequencesOfUndo(card, undo) : []);
  if ((before || later.length) && !(await confirmLater(namesOfLater(message, later), before))) return false;
  return orWithLaterCards<undefined>(message, { undo, later }, confirmLater);
}
