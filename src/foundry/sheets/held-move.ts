import { MoveData } from "../data/move-data.ts";
import { storeDefinition } from "../data/store-definition.ts";
import { t } from "../words.ts";
import { say } from "../../engine/text.ts";
import { confirm } from "../confirm.ts";

/** The actor's own copy of a move. A move with no id is known by its name. */
export function heldMove(actor: Actor.Implementation, move: Item.Implementation): Item.Implementation | undefined {
  if (!(move.system instanceof MoveData)) return undefined;
  const { moveId } = move.system;
  return actor.items.find(
    ({ system, name }) =>
      system instanceof MoveData && system.moveId === moveId && (moveId !== "" || name === move.name),
  );
}

/** Rewrites the held move in place, so that its macros and its place in the list still hold. */
export async function offerRefresh(held: Item.Implementation, from: Item.Implementation): Promise<void> {
  if (!(from.system instanceof MoveData)) return;
  if (!(await confirm(t("sheet.refresh"), say("sheet.askRefresh", { move: held.name })))) return;
  const { name, img, flags } = from.toObject();
  const { definition, description } = from.system;
  const { placed, ...shipped } = (flags as { tirada?: { placed?: boolean } }).tirada ?? {};
  await storeDefinition(held, definition, { name, img, "flags.tirada": shipped, "system.description": description });
}
