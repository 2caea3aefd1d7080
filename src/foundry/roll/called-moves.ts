import { moveOf } from "../data/move-of.ts";
import type { Move } from "../../engine/move.ts";
import { findMove } from "../../engine/registry.ts";
import { effectsOf, valuesOfKind } from "../../engine/walk-move.ts";

type ReadMove = typeof moveOf;

/** The system's own packs hold only registered moves. A pack that cannot be read holds none. */
async function packedMoves(): Promise<Item.Implementation[]> {
  const packs = game.packs.filter(({ metadata }) => metadata.type === "Item" && metadata.packageType !== "system");
  const loaded = packs.map((pack) => pack.getDocuments({ type: "move" } as never).catch(() => []));
  return (await Promise.all(loaded)).flat() as Item.Implementation[];
}

/** One of the table's own moves: from the world's items, from `copies` or, failing those, from a compendium. */
export async function findTablesMove(id: string, copies: Move[], read: ReadMove = moveOf): Promise<Move | undefined> {
  const among = (items: Item.Implementation[]): Move | undefined => items.map(read).find((move) => move?.id === id);
  return among(game.items.contents) ?? copies.find((move) => move.id === id) ?? among(await packedMoves());
}

/** The table's own moves that these call for, however indirectly. Registered moves are left out: everyone has those. */
export async function calledMoves(moves: Move[], copies: Move[], read?: ReadMove): Promise<Move[]> {
  const all = [...moves];
  for (const move of all) {
    for (const { value } of effectsOf(move).flatMap((effect) => valuesOfKind(effect, "move"))) {
      const id = String(value);
      const found = !findMove(id) && !all.some((each) => each.id === id) && (await findTablesMove(id, copies, read));
      if (found) all.push(found);
    }
  }
  return all.slice(moves.length);
}
