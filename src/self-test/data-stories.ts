import { shippedPacks } from "../foundry/apps/welcome/shipped-documents.ts";
import { t } from "../foundry/words.ts";
import type { Story } from "./story.ts";

/** Stored data is loaded leniently, but a new document made from it throws on the first invalid field. */
function validate(document: foundry.abstract.Document.Any): void {
  Reflect.construct(document.constructor, [document.toObject(), { strict: true }]);
  if (document instanceof Actor) document.items.forEach(validate);
}

function blankSystem(name: "Actor" | "Item", type: string): unknown {
  const blank: { system: unknown } = Reflect.construct(CONFIG[name].documentClass, [{ name: type, type }]);
  return blank.system;
}

export function dataStories(): Story[] {
  return [
    {
      title: t("selfTest.models"),
      async play(_stage, assert) {
        for (const name of ["Actor", "Item", "ChatMessage"] as const) {
          const types = Object.keys(game.system.documentTypes[name] ?? {});
          assert.isOk(types.length, name);
          for (const type of types) {
            const Model = CONFIG[name].dataModels[type];
            assert.isOk(Model, `${name}.${type}`);
            // A card has no blank form. The stories that roll make real ones.
            if (Model && name !== "ChatMessage")
              assert.isOk(blankSystem(name, type) instanceof Model, `${name}.${type}`);
          }
        }
      },
    },
    {
      title: t("selfTest.packs"),
      async play(_stage, assert) {
        assert.isOk(shippedPacks().length);
        for (const pack of shippedPacks()) {
          const documents = await pack.getDocuments();
          assert.isOk(documents.length, pack.collection);
          assert.deepEqual(documents.length, (await pack.getIndex()).size, pack.collection);
          documents.forEach(validate);
        }
      },
    },
  ];
}
