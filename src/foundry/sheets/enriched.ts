import type { SheetDocument } from "./sheet-part.ts";

/** Rich text with its links and rolls drawn, and its secrets left out for all but an owner. */
export function enriched(html: string, document: SheetDocument): Promise<string> {
  const options = { secrets: document.isOwner, relativeTo: document };
  return foundry.applications.ux.TextEditor.implementation.enrichHTML(html, options);
}
