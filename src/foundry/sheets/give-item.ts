import { shownName } from "../data/shown-name.ts";
import { dialogClass } from "../confirm.ts";
import { t } from "../words.ts";
import { refuse } from "../../engine/rules-error.ts";
import { TiradaActorSheet } from "./tirada-actor-sheet.ts";

function takesItems(sheet: unknown): sheet is TiradaActorSheet {
  return sheet instanceof TiradaActorSheet && sheet.takesItems;
}

/** The keyboard's way to drag an item onto a sheet. The actors of selected tokens come first. */
export async function giveItem(item: Item.Implementation): Promise<void> {
  const selected = canvas?.tokens?.controlled.flatMap(({ actor }) => actor ?? []) ?? [];
  const actors = [...new Set([...selected, ...game.actors.contents])].filter(
    ({ isOwner, sheet, uuid }) => isOwner && takesItems(sheet) && uuid !== item.parent?.uuid,
  );
  if (!actors.length) refuse("sheet.give.nobody");
  const { escapeHTML } = foundry.utils;
  const options = actors
    .map((actor, index) => `<option value="${index}">${escapeHTML(shownName(actor))}</option>`)
    .join("");
  const question = escapeHTML(t("sheet.give.who", { item: item.name }));
  const answer = (await dialogClass().input({
    window: { title: "TIRADA.sheet.give.title" },
    classes: ["tirada-question"],
    content: `<label>${question} <select name="actor" autofocus>${options}</select></label>`,
    ok: { label: "TIRADA.sheet.give.add" },
  })) as { actor: string } | null;
  const sheet: unknown = answer && actors[Number(answer.actor)]?.sheet;
  if (takesItems(sheet)) await sheet.receive(item);
}
