import { enteredRows } from "./entered-rows.ts";
import { warn } from "../../../foundry/notify.ts";
import { t } from "../../../foundry/words.ts";
import { HOUSE_ROWS } from "../rules/damage-rows.ts";
import { damageTableRows, formulaOf } from "../rules/tables.ts";
import { say } from "../../../engine/text.ts";
import { shippedFlags } from "../../../foundry/data/shipped-text.ts";
import { resultsOf } from "./table-results.ts";
import { isDamageTable, keyedWords, tableName, tableNote, tableOf } from "./table-text.ts";

/** An edit to a damage table's results would never show, so the GM is told where the rows are edited. */
function refuseRowEdit(): false {
  warn(say("tables.editInSettings"));
  return false;
}

/** A shipped damage table takes its results from the world's rows whenever it is prepared. Nothing is written. */
export class TiradaRollTable extends RollTable {
  override prepareBaseData(): void {
    super.prepareBaseData();
    const table = tableOf(this._source);
    if (!table) return;
    this.name = tableName(this._source);
    this.description = this._source.description || tableNote(table);
    if (table.modifier === undefined) return;
    this.formula ||= formulaOf(table);
    this.replacement = true;
    for (const id of [...this.results.keys()]) this.results.delete(id, { modifySource: false });
    for (const data of resultsOf(damageTableRows(enteredRows() ?? HOUSE_ROWS), this.img ?? "", t)) {
      const result = new CONFIG.TableResult.documentClass(data, { parent: this, pack: this.pack });
      this.results.set(data._id, result as TableResult.Stored, { modifySource: false });
    }
  }

  /** Foundry does not document whether it draws from the prepared results or the stored ones, so this uses the prepared. */
  override getResultsForRoll(value: number): TableResult.Stored[] {
    if (!isDamageTable(this._source)) return super.getResultsForRoll(value);
    // The first and last rows are open-ended, whatever their ranges say.
    const rows = this.results.contents as TableResult.Stored[];
    return rows.filter(({ range: [, high] }, at) => value <= Number(high) || at === rows.length - 1).slice(0, 1);
  }

  /** Normalising would number a damage table's rows from 1, and drop its modifier. */
  override async normalize(): Promise<this | undefined> {
    if (!isDamageTable(this._source)) return super.normalize();
    refuseRowEdit();
    return this;
  }

  override toMessage(...[results, options]: Parameters<RollTable["toMessage"]>): ReturnType<RollTable["toMessage"]> {
    if (!tableOf(this._source)) return super.toMessage(results, options);
    const messageData = { flavor: tableName(this._source, true), ...options?.messageData };
    return super.toMessage(results, { ...options, messageData });
  }

  protected override async _preUpdate(
    changes: RollTable.UpdateData,
    options: RollTable.Database.PreUpdateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    // A sheet may send back what it was shown, which would fix one language and one set of rows for good.
    if (tableOf(this._source)) {
      if (changes.name === this.name) delete changes.name;
      if (changes.description === this.description) delete changes.description;
    }
    if (changes.results && isDamageTable(this._source)) {
      delete changes.results;
      refuseRowEdit();
    }
    return super._preUpdate(changes, options, user);
  }
}

/** The key of a shipped result's words, unless someone has reworded it. */
function keyOf(source: { name: string; flags: object }): string | undefined {
  const { text, name } = shippedFlags(source);
  return text && name === source.name && t(text) ? text : undefined;
}

function inDamageTable({ parent }: { parent: RollTable.Implementation | null }): boolean {
  return parent !== null && isDamageTable(parent._source);
}

export class TiradaTableResult extends TableResult {
  override prepareBaseData(): void {
    super.prepareBaseData();
    const key = keyOf(this._source);
    if (key) this.name = t(key);
  }

  override async getHTML(): Promise<string> {
    const key = keyOf(this._source);
    return key && this.type === "text" && !this.description ? `<strong>${keyedWords(key)}</strong>` : super.getHTML();
  }

  protected override async _preCreate(
    data: TableResult.CreateData,
    options: TableResult.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    return inDamageTable(this) ? refuseRowEdit() : super._preCreate(data, options, user);
  }

  protected override async _preUpdate(
    changes: TableResult.UpdateData,
    options: TableResult.Database.PreUpdateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    return inDamageTable(this) ? refuseRowEdit() : super._preUpdate(changes, options, user);
  }

  protected override async _preDelete(
    options: TableResult.Database.PreDeleteOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    return inDamageTable(this) ? refuseRowEdit() : super._preDelete(options, user);
  }
}
