import { hasCardKind } from "../../engine/card/derive.ts";
import { cardView, type CardView } from "../chat/card-view.ts";
import { canRead, type Message } from "../chat/seats.ts";
import { cardOf } from "../data/card-data.ts";
import { beforeLanding } from "../dice/tumbling.ts";
import { reasonOf } from "../notify.ts";
import { t } from "../words.ts";

export type ViewedCard = CardView | { notice: string };

/** A card that is waiting for its 3D dice offers nothing, as what it offers can change with their result. */
function whileRolling(view: CardView): CardView {
  const lines = view.lines.flatMap((line) => {
    if ("ask" in line) return [];
    return "picked" in line ? { picked: { ...(line.picked as object), undo: undefined } } : line;
  });
  return {
    ...view,
    lines,
    status: { text: t("chat.rolling"), resume: "", showToGM: false },
    withdraw: false,
    live: true,
  };
}

/** As much of a card as the current user may see at this moment, or why they see none of it. */
export function viewedCard(message: Message): ViewedCard {
  if (!canRead(message, game.user)) return { notice: t("card.hidden") };
  const card = cardOf(message);
  if (!card) return { notice: t("card.newer") };
  const { kind } = card.start;
  if (typeof kind === "string" && kind.includes(".") && !hasCardKind(kind)) {
    return { notice: t("api.missingFeature", { name: kind }) };
  }
  try {
    const held = beforeLanding(message, card);
    return held ? whileRolling(cardView(message, held)) : cardView(message, card);
  } catch (error) {
    // Authors can rewrite their own messages, and one bad card must not take the chat log with it.
    return { notice: t("card.unreadable", { cause: reasonOf(error) }) };
  }
}
