import { shippedPacks } from "../foundry/apps/welcome/shipped-documents.ts";
import { t } from "../foundry/words.ts";
import type { Story } from "./story.ts";

interface Stored {
  documentName: "Actor" | "Item" | "JournalEntry" | "RollTable";
  toObject(): object;
  items?: Iterable<Stored>;
}

/** Stored data is loaded leniently, but a new document made from it throws on the first invalid field. */
function validate(document: Stored): void {
  const Class = CONFIG[document.documentName].documentClass as unknown as new (data: object, context: object) => object;
  new Class(document.toObject(), { strict: true });
  for (const item of document.items ?? []) validate(item);
}

export function dataStories(): Story[] {
  return [
    {
      title: t("selfTest.models"),
      async play(_stage, assert) {
        for (const name of ["Actor", "Item", "ChatMessage"] as const) {
          const types = Object.keys(game.system.documentTypes[name] ?? {});
          const Class = CONFIG[name].documentClass as unknown as new (data: object) => { system: unknown };
          assert.isOk(types.length, name);
          for (const type of types) {
            const Model = CONFIG[name].dataModels[type];
            assert.isOk(Model, `${name}.${type}`);
            // A card has no blank form. The stories that roll make real ones.
            if (Model && name !== "ChatMessage")
              assert.isOk(new Class({ name: type, type }).system instanceof Model, `${name}.${type}`);
          }
        }
      },
    },
    {
      title: t("selfTest.packs"),
      async play(_stage, assert) {
        assert.isOk(shippedPacks().length);
        for (const pack of shippedPacks()) {
          const documents = (await pack.getDocuments()) as unknown as Stored[];
          assert.isOk(documents.length, pack.collection);
          assert.deepEqual(documents.length, (await pack.getIndex()).size, pack.collection);
          documents.forEach(validate);
        }
      },
    },
  ];
}
