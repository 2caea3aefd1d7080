import type { Message } from "../chat/seats.ts";
import { shownCard } from "../chat/shown-card.ts";
import { cardOf } from "../data/card-data.ts";
import { dialogClass } from "../confirm.ts";
import { inWords, t } from "../words.ts";
import { nameOfCard } from "../referee/later-cards.ts";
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

async function confirmList(lead: string, list: string[], yes: string): Promise<boolean> {
  const { escapeHTML } = foundry.utils;
  const items = list.map((text) => `<li>${escapeHTML(text)}</li>`).join("");
  const confirmed = await dialogClass().confirm({
    window: { title: "TIRADA.card.undo" },
    classes: ["tirada-question"],
    content: `<p>${escapeHTML(lead)}</p>${items && `<ul>${items}</ul>`}`,
    yes: { label: yes },
    no: { label: "TIRADA.undo.keep" },
  });
  return confirmed === true;
}

/** Asks first, where an undo would take back more than the one decision. */
export async function confirmUndo(message: Message, id: string): Promise<boolean> {
  const card = namedCardOf(message);
  const consequences = card ? consequencesOfUndo(card, id) : [];
  if (!consequences.length && id !== ROLL) return true;
  const lead = [id === ROLL ? t("undo.roll") : "", consequences.length ? t("undo.also") : ""].join(" ");
  return confirmList(lead, consequences, "TIRADA.card.undo");
}

/** Asks the GM whether the later cards that rest on something are to be taken back with it. */
export function confirmLater(names: Text[]): Promise<boolean> {
  return confirmList(
    t("undo.later"),
    names.map((name) => inWords(name)),
    "TIRADA.undo.withLater",
  );
}
