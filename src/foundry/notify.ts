import { RulesError } from "../engine/rules-error.ts";
import type { Text } from "../engine/text.ts";
import { inWords } from "./words.ts";

export function reasonOf(error: unknown): Text {
  if (error instanceof RulesError && error.reason) return error.reason;
  return error instanceof Error ? error.message : String(error);
}

let withShownNames = (text: Text): Text => text;

/** A notice can come from the rules or from the referee, who both know names that this user may not. */
export function nameNoticesWith(rename: typeof withShownNames): void {
  withShownNames = rename;
}

/** Notifications are HTML. */
function noticeOf(text: Text): string {
  return foundry.utils.escapeHTML(inWords(withShownNames(text)));
}

export function warn(text: Text): void {
  ui.notifications?.warn(noticeOf(text), { console: false });
}

export function inform(text: Text): void {
  ui.notifications?.info(noticeOf(text), { console: false });
}

/** Runs what a user asked for, and tells them why if the rules refuse it. */
export async function warnOnRefusal<T>(action: () => T | Promise<T>): Promise<T | undefined> {
  try {
    return await action();
  } catch (error) {
    if (!(error instanceof RulesError)) throw error;
    warn(reasonOf(error));
    return undefined;
  }
}
