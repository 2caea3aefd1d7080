import { refuse } from "../../engine/rules-error.ts";

/** What a user wants done to a card: pick an option, undo a decision, or apply the effects that are waiting. */
export type Request = (
  { ask: string; option: string; text?: string; targets?: string[] } | { undo: string } | { resume: true }
) & {
  /** The ids of the later cards that a GM has agreed to take back with it. */
  later?: string[];
};

/** A request as it is sent. Its id becomes the id of the decision, so sending it twice decides once. */
export type Command = Request & { id: string; card: string };

const MAX_TEXT = 500;
const MAX_TARGETS = 100;

export function isId(value: unknown): value is string {
  return typeof value === "string" && /^[a-zA-Z0-9]{16}$/.test(value);
}

function isText(value: unknown): value is string {
  return typeof value === "string" && value.length <= MAX_TEXT;
}

/** Checks what another client sent, and keeps only the fields of a command. */
export function parseCommand(payload: Record<string, unknown>): Command {
  const { id, card, ask, option, text, targets, undo, resume, later } = payload;
  if (!isId(id) || !isId(card)) return refuse("refusal.malformed");
  const common = { id, card, ...(Array.isArray(later) && { later: later.filter(isId) }) };
  if (resume === true) return { ...common, resume };
  if (isText(undo)) return { ...common, undo };
  if (typeof text === "string" && !isText(text)) refuse("refusal.tooLong", { most: MAX_TEXT });
  const listsTargets = Array.isArray(targets) && targets.length <= MAX_TARGETS && targets.every(isText);
  const wellFormed = (text === undefined || isText(text)) && (targets === undefined || listsTargets);
  if (!isText(ask) || !isText(option) || !wellFormed) return refuse("refusal.malformed");
  return {
    ...common,
    ask,
    option,
    ...(isText(text) && { text }),
    ...(listsTargets && { targets: [...new Set(targets)] }),
  };
}
