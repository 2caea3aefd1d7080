import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { shippedRulesets } from "../src/games/index.ts";

/** Each table has a folder, so that a game's table is deleted with the other folders of its name. */
export function tableFile(tablesDir: string, name: string): string {
  return join(tablesDir, name, "table.yaml");
}

export function listTables(tablesDir: string): string[] {
  return readdirSync(tablesDir)
    .filter((name) => existsSync(tableFile(tablesDir, name)))
    .sort();
}

/** The table of the first game that has one. */
export function defaultTable(tablesDir: string): string {
  const tables = listTables(tablesDir);
  return shippedRulesets.find(({ id }) => tables.includes(id))?.id ?? "empty";
}
