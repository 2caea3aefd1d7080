import type { AskView } from "../chat/ask-view.ts";
import type { ModifierView, ThrowView } from "../chat/roll-view.ts";
import { t } from "../words.ts";
import type { ViewedCard } from "./viewed-card.ts";

/** What the text needs of a line of `CardView`. */
interface LineView {
  roll?: ThrowView & { modifiers: ModifierView[]; result?: { label: string } };
  damage?: ThrowView & { title: string; formula: string };
  note?: { text: string; secret?: boolean };
  picked?: { label: string; by?: string };
  changed?: { name: string; text: string };
  ask?: AskView;
}

function throwText({ dice, total }: ThrowView): string {
  const faces = dice.map(({ face, dropped, label }) => (dropped ? label : face));
  return faces.length ? `${total} [${faces.join(", ")}]` : String(total);
}

function lineText({ roll, damage, note, picked, changed, ask }: LineView): (string | undefined)[] {
  if (roll) {
    const modifiers = roll.modifiers.map(({ source, effect }) => `${source} ${effect}`.trim());
    return [[roll.result?.label, throwText(roll)].filter(Boolean).join(": "), modifiers.join(" · ")];
  }
  if (damage) return [`${damage.title} (${damage.formula}): ${throwText(damage)}`];
  if (note) return [note.secret ? `${t("card.secret")} ${note.text}` : note.text];
  if (picked) return [`> ${picked.label}${picked.by ? ` (${picked.by})` : ""}`];
  if (changed) return [`${changed.name}: ${changed.text}`];
  return [ask?.waiting];
}

/** A card as plain lines, for the saved chat log. */
export function cardText(card: ViewedCard): string {
  if ("notice" in card) return card.notice;
  return [card.title, ...card.lines.flatMap(lineText), card.status?.text].filter(Boolean).join("\n");
}
