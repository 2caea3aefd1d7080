import { resultsOf } from "../../src/games/eidos/foundry/table-results.ts";
import { formulaOf, modifierLabel, TABLES } from "../../src/games/eidos/rules/tables.ts";
import type { GeneratedPack } from "../../tools/packs/pack-sources.ts";
import { _stats, iconOf, shippedDocument, type PackDocument } from "../../tools/packs/shipped-document.ts";

/** The Eido tables, from the definitions that the cards use. A damage table is stored with the house rows. */
function documents(english: (key: string) => string): PackDocument[] {
  const img = iconOf("eidos.table");
  return TABLES.map((table) => {
    const name = english(`${table.id}.name`) + modifierLabel(table);
    const document = shippedDocument(table.id, name, { collection: "tables" });
    return {
      ...document,
      img,
      // The system fills in a blank description, in the viewer's language.
      description: "",
      formula: formulaOf(table),
      replacement: true,
      displayRoll: true,
      results: resultsOf(table.rows, img, english).map((result) => ({
        ...result,
        _stats,
        _key: `!tables.results!${document._id}.${result._id}`,
      })),
    };
  });
}

const textKeys = TABLES.flatMap(({ id, modifier }) => [
  `${id}.name`,
  ...(modifier === undefined ? [`${id}.description`] : []),
]);

export default { type: "RollTable", documents, textKeys } satisfies GeneratedPack;
