import { plain } from "./play.ts";

/**
 * Works the parts of a document's sheet with no page: what they would print, and what their fields and buttons do.
 * A refusal from a part is thrown, where a real sheet shows it as a warning. Templates are the browser tests' business.
 */
export function partsOf(table, client, document) {
  // A headless client has neither the tabs nor the rich text of a page.
  client.foundry.applications.api.ApplicationV2.TABS ??= {};
  if (!("ux" in client.foundry.applications)) {
    client.foundry.applications.ux = { TextEditor: { implementation: { enrichHTML: async (html) => html } } };
  }
  const sheet = Object.assign(document.sheet, {
    document,
    [document.documentName.toLowerCase()]: document,
    isEditable: document.isOwner,
  });
  const parts = sheet.allParts();
  const partCalled = (id) => parts.find((part) => `-${part.id}`.endsWith(`-${id}`));
  const save = parts.reduceRight(
    (next, part) => (part.save ? (name, value) => part.save(document, name, value, next) : next),
    (name, value) => sheet.save(name, value),
  );
  return {
    /** Takes a part's own id, without its feature's. */
    view: async (id) => plain(await partCalled(id).context(document)),
    shows(id) {
      const part = partCalled(id);
      return Boolean(part && (part.shows?.(document) ?? true));
    },
    async enter(name, value) {
      await save(name, value);
      await table.idle();
    },
    /** The dataset stands for the control's and for its row's, so `itemId` names an item. */
    async press(action, dataset = {}) {
      const [control, event] = [{ dataset, closest: () => ({ dataset }) }, { shiftKey: true }];
      const part = parts.find(({ actions }) => actions?.[action]);
      if (part) await part.actions[action](document, control, event);
      else await sheetAction(sheet.constructor, action).call(sheet, event, control);
      await table.idle();
    },
    /** Drops a document on the sheet, outside any row. A refusal is a notice. */
    async drop(dropped) {
      const event = { target: { closest: () => null } };
      await (document.type === "party" ? sheet._onDropDocument(event, dropped) : sheet._onDropItem(event, dropped));
      await table.idle();
    },
  };
}

function sheetAction(sheetClass, name) {
  if (!sheetClass) throw new Error(`The sheet has no action "${name}"`);
  return sheetClass.DEFAULT_OPTIONS?.actions?.[name] ?? sheetAction(Object.getPrototypeOf(sheetClass), name);
}

/** Gives these answers to a client's next yes-or-no questions. The result fills with the questions, as HTML. */
export function answering(client, ...answers) {
  const asked = [];
  client.foundry.applications.api.DialogV2.confirm = async ({ content }) => {
    if (!answers.length) throw new Error(`There is no answer left for ${content}`);
    asked.push(content);
    return answers.shift();
  };
  return asked;
}
