import type { Message } from "../foundry/chat/seats.ts";
import type { Assert } from "./story.ts";

const RAW_TEXT = /TIRADA\.|\[object Object\]|\bundefined\b/;

/** Draws messages as the chat log would. Each must be a whole card, in words. */
export async function assertCardsDrawn(assert: Assert, ...cards: Message[]): Promise<void> {
  for (const card of cards) {
    const html = await card.renderHTML();
    assert.isOk(html.querySelector(".tirada-card .card-title")?.textContent?.trim(), html.textContent ?? "");
    assert.notMatch(html.textContent ?? "", RAW_TEXT);
  }
}

/** Opens a document's sheet, and closes it again. It must be the system's own, and show the name. */
export async function assertSheetDrawn(
  assert: Assert,
  subject: Actor.Implementation | Item.Implementation,
): Promise<void> {
  const sheet = subject.sheet as unknown as foundry.applications.api.ApplicationV2;
  try {
    await sheet.render({ force: true });
    const content = sheet.element.querySelector(".window-content");
    assert.isOk(sheet.element.classList.contains("tirada"), subject.type);
    assert.isOk(content?.querySelector("[name=name]"), subject.type);
    assert.notMatch(content?.textContent ?? "", RAW_TEXT, subject.type);
  } finally {
    await sheet.close();
  }
}
