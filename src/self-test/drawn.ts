import { RAW_TEXT } from "../foundry/stories/cards-drawn.ts";
import type { Assert } from "./story.ts";

/** Opens a document's sheet, and closes it again. It must be the system's own, and show the name. */
export async function assertSheetDrawn(
  assert: Assert,
  subject: Actor.Implementation | Item.Implementation,
): Promise<void> {
  const { sheet } = subject;
  if (!(sheet instanceof foundry.applications.api.ApplicationV2)) throw new Error(`${subject.type} has no sheet.`);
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
