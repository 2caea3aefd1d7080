type Owned = Actor.Implementation | Item.Implementation;

/** The document and path that a field's name stands for. `items.<id>.` reaches an item from its actor's sheet. */
export function targetOf(document: Owned, name: string): { holder: Owned | undefined; path: string } {
  const [root, id = "", ...rest] = name.split(".");
  if (root === "items" && document instanceof Actor) return { holder: document.items.get(id), path: rest.join(".") };
  return { holder: document, path: name };
}
