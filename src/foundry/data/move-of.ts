import { moveIcon } from "../icons.ts";
import { inWords } from "../words.ts";
import type { Move } from "../../engine/move.ts";
import { findMove } from "../../engine/registry.ts";
import { textOf } from "../../engine/text.ts";
import { MoveData } from "./move-data.ts";
import { nameOf } from "./shipped-text.ts";

/** The move that an item holds, under the item's name if someone has renamed it. */
export function moveOf(item: Item.Implementation): Move | undefined {
  if (!(item.system instanceof MoveData)) return undefined;
  const { definition, moveId } = item.system;
  const move = (definition as Move | null) ?? findMove(moveId) ?? { id: moveId || `world.${item.id}` };
  const name = nameOf(item._source);
  const known = Object.values(move.text ?? {}).some((slots) => slots.name === name);
  if (typeof name !== "string" || known) return move;
  const text = Object.fromEntries(
    Object.entries(move.text ?? {}).map(([lang, { name: _old, ...slots }]) => [lang, slots]),
  );
  return { ...move, text: { ...text, en: { ...text.en, name } } };
}

/** The data of an item that follows a registered move. */
export function moveItemData(move: Move): Item.CreateData {
  const name = inWords(textOf(move, "name")) || move.id;
  const flags = { tirada: { text: move.id, name } };
  return { type: "move", name, img: moveIcon(move), system: { moveId: move.id }, flags } as Item.CreateData;
}
