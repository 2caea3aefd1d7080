import { resultsOf } from "../../src/games/eidos/foundry/table-results.ts";
import { formulaOf, modifierLabel, TABLES } from "../../src/games/eidos/rules/tables.ts";
import { _stats, iconOf, shippedDocument, type PackDocument } from "./shipped-document.ts";

/** The Eido tables, from the definitions that the cards use. A damage table is stored with the house rows. */
export function packTables(english: (key: string) => string): PackDocument[] {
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

export function tableTextKeys(): string[] {
  return TABLES.flatMap(({ id, modifier }) => [`${id}.name`, ...(modifier === undefined ? [`${id}.description`] : [])]);
}
