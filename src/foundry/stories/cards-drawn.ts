import type { Message } from "../chat/seats.ts";
import type { Assert } from "./story.ts";

/** What shows where a phrase is missing, or a value was not put into words. */
export const RAW_TEXT = /TIRADA\.|\[object Object\]|\bundefined\b/;

/** Draws messages as the chat log would. Each must be a whole card, in words. */
export async function assertCardsDrawn(assert: Assert, ...cards: Message[]): Promise<void> {
  for (const card of cards) {
    const html = await card.renderHTML();
    assert.isOk(html.querySelector(".tirada-card .card-title")?.textContent?.trim(), html.textContent ?? "");
    assert.notMatch(html.textContent ?? "", RAW_TEXT);
  }
}
