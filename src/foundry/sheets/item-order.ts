import { byName } from "../words.ts";

function rank(item: Item.Implementation): number {
  // A pack gives every item a sort, so only the flag tells that a user chose its place.
  return foundry.utils.getProperty(item, "flags.tirada.placed") ? item.sort : Number.MAX_SAFE_INTEGER;
}

/** An actor's items of one type: first as the user has placed them, then in the order of the viewer's language. */
export function itemsInOrder(actor: Actor.Implementation, type: string): Item.Implementation[] {
  const alphabetical = byName();
  return actor.items.filter((item) => item.type === type).sort((a, b) => rank(a) - rank(b) || alphabetical(a, b));
}

/** Puts an item where another of its list stands. With no such other, nothing changes. */
export async function placeItem(actor: Actor.Implementation, item: Item.Implementation, atId?: unknown): Promise<void> {
  const ids = itemsInOrder(actor, item.type).map(({ id }) => id);
  const index = ids.findIndex((id) => id === atId);
  if (index < 0 || atId === item.id) return;
  const order = ids.filter((id) => id !== item.id).toSpliced(index, 0, item.id);
  await actor.updateEmbeddedDocuments(
    "Item",
    order.map((_id, place) => ({ _id, sort: place + 1, "flags.tirada.placed": true })),
  );
}
