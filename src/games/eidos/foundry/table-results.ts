import type { TableRow } from "../rules/tables.ts";

export interface ResultData {
  _id: string;
  type: "text";
  name: string;
  img: string;
  range: [number, number];
  weight: number;
  flags: object;
}

/** Rows as TableResult data, the same for the pack and for the rows that a GM enters. */
export function resultsOf(rows: readonly TableRow[], img: string, words: (key: string) => string): ResultData[] {
  return rows.map(({ range, key }, index) => {
    const name = words(key);
    const _id = `tiradaRow${String(index).padStart(7, "0")}`;
    return { _id, type: "text", name, img, range, weight: 1, flags: { tirada: { text: key, name } } };
  });
}
