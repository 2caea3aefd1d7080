import { derivedId } from "../derived-id.ts";
import { standingPicks, type Card, type Decision } from "./card.ts";
import { undoing } from "./decide.ts";
import { kindOf, withdrawal } from "./derive.ts";

/** The decision that a card needs in order to agree with what it inherits, if any. A pick of its own comes first. */
export function inheritance(card: Card, answered: Card): Decision | undefined {
  const from = card.start.link?.card;
  if (!from || withdrawal(card) || withdrawal(answered)) return undefined;
  const given = kindOf(card.start).inherits?.(card.start, answered);
  const id = derivedId(JSON.stringify(given ?? ""));
  const picks = standingPicks(card);
  const held = picks.find((each) => each.from === from);
  if (held) return held.id === id ? undefined : undoing(card, held.id, derivedId(`${held.id} withdrawn`), "");
  const isDecided = picks.some(({ ask }) => ask === given?.ask) || card.log.some((each) => each.id === id);
  return given && !isDecided ? { ...given, id, from } : undefined;
}
