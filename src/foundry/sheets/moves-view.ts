import { listFeatures } from "../../engine/feature.ts";
import { moveOf } from "../data/move-of.ts";
import { snapshotOf } from "../data/snapshot-of.ts";
import { itemRow, type ItemRow } from "./actor-view.ts";
import { unlessBroken } from "./broken-part.ts";
import { itemsInOrder } from "./item-order.ts";
import { moveView, type MoveView } from "./move-view.ts";
import type { MoveRow } from "./sheet-part.ts";

type Row = ItemRow & Required<MoveRow> & { move: MoveView | undefined };

export async function movesView(actor: Actor.Implementation): Promise<{ moves: Row[] }> {
  const snapshot = snapshotOf(actor);
  const rows = itemsInOrder(actor, "move").map(async (item, index) => {
    const move = moveOf(item);
    const added = listFeatures().flatMap(
      (feature) => unlessBroken(feature.id, () => move && feature.moveRow?.(move, item, actor)) ?? [],
    );
    return {
      ...(await itemRow(item, index)),
      move: move && moveView(move, snapshot),
      tags: added.flatMap(({ tags = [] }) => tags),
      buttons: added.flatMap(({ buttons = [] }) => buttons),
      passive: added.some(({ passive }) => passive),
    };
  });
  return { moves: await Promise.all(rows) };
}
