import { enteredRows } from "./entered-rows.ts";
import { t } from "../../../foundry/words.ts";
import { modifierLabel, TABLES, type Table } from "../rules/tables.ts";
import { say } from "../../../engine/text.ts";
import { shippedFlags, type Named } from "../../../foundry/data/shipped-text.ts";

/** The definition behind a shipped table or a copy of one. A GM's own table has none. */
export function tableOf(source: Named): Table | undefined {
  return TABLES.find(({ id }) => id === shippedFlags(source).text);
}

export function isDamageTable(source: Named): boolean {
  return tableOf(source)?.modifier !== undefined;
}

/** Shipped words as HTML that keeps their key, so that a chat message can be put into each reader's language. */
export function keyedWords(key: string): string {
  const { escapeHTML } = foundry.utils;
  return `<span data-tirada-text="${escapeHTML(key)}">${escapeHTML(t(key))}</span>`;
}

/** A table's name as the viewer reads it, in plain text or HTML. It takes a stored name, or one that it gave before. */
export function tableName(source: Named, asHTML = false): string {
  const [words, plain] = asHTML ? [keyedWords, foundry.utils.escapeHTML] : [t, String];
  const table = tableOf(source);
  if (!table) return plain(source.name ?? "");
  const [key, modifier] = [`${table.id}.name`, modifierLabel(table)];
  const given = (source.name ?? "").replace(` ${t("tables.house")}`, "");
  const name = [shippedFlags(source).name, t(key) + modifier].includes(given) ? words(key) + modifier : plain(given);
  return isDamageTable(source) && !enteredRows() ? `${name} ${words("tables.house")}` : name;
}

/** What a shipped table says of itself, as HTML. */
export function tableNote({ id, modifier }: Table): string {
  const damage = enteredRows() ? say("tables.enteredNote") : say("tables.houseNote");
  return `<p>${keyedWords(modifier === undefined ? `${id}.description` : damage.key)}</p>`;
}
