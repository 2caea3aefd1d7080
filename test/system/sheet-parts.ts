import { plain } from "./play.ts";

/**
 * Works the parts of a document's sheet with no page: what they would print, and what their fields and buttons do.
 * A refusal is thrown, where a real sheet shows it as a warning. Templates are the browser tests' business.
 */
export function partsOf(table, client, document) {
  // A headless client has neither the tabs nor the rich text of a page.
  client.foundry.applications.api.ApplicationV2.TABS ??= {};
  if (!("ux" in client.foundry.applications)) {
    client.foundry.applications.ux = { TextEditor: { implementation: { enrichHTML: async (html) => html } } };
  }
  const sheet = Object.assign(document.sheet, { document, [document.documentName.toLowerCase()]: document });
  const parts = sheet.allParts();
  const save = parts.reduceRight(
    (next, part) => (part.save ? (name, value) => part.save(document, name, value, next) : next),
    (name, value) => sheet.save(name, value),
  );
  return {
    /** Takes a part's own id, without its feature's. */
    view: async (id) => plain(await parts.find((part) => `-${part.id}`.endsWith(`-${id}`)).context(document)),
    async enter(name, value) {
      await save(name, value);
      await table.idle();
    },
    async press(action, dataset = {}) {
      await parts.find(({ actions }) => actions?.[action]).actions[action](document, { dataset }, { shiftKey: true });
      await table.idle();
    },
  };
}
