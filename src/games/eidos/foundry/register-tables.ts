import { watchRows } from "./entered-rows.ts";
import { TiradaRollTable, TiradaTableResult } from "./table-documents.ts";
import { isDamageTable, tableName } from "./table-text.ts";
import type { Named } from "../../../foundry/data/shipped-text.ts";
import { t } from "../../../foundry/words.ts";
import { translateIndex } from "../../../foundry/apps/pack-names.ts";

/** Prepares and draws again every damage table that this client holds, and the lists that name them. */
function followRows(): void {
  const packs = game.packs.filter((pack) => pack.documentName === "RollTable" && pack.visible);
  for (const table of [...game.tables, ...packs.flatMap((pack) => pack.contents as RollTable.Implementation[])]) {
    if (!isDamageTable(table._source)) continue;
    table.reset();
    table.render();
  }
  void ui.tables?.render();
  for (const pack of packs) void translateIndex(pack).then(() => pack.render());
}

export function shippedTableName(entry: Named, documentName: string): string | undefined {
  return documentName === "RollTable" ? tableName(entry) : undefined;
}

export function registerTables(): void {
  Object.assign(CONFIG.RollTable, { documentClass: TiradaRollTable });
  Object.assign(CONFIG.TableResult, { documentClass: TiradaTableResult });
  watchRows(followRows);
  Hooks.on("renderChatMessageHTML", (_message, html) => {
    for (const words of html.querySelectorAll<HTMLElement>("[data-tirada-text]")) {
      words.textContent = t(String(words.dataset.tiradaText)) || words.textContent;
    }
  });
}
