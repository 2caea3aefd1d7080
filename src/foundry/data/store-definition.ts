import { replacing } from "../version.ts";
import { HELD_DEFINITION, MoveData } from "./move-data.ts";

/** Whether any token on any scene takes its data from this actor without being linked to it. */
export function hasUnlinkedTokens(actor: Actor.Implementation | null): boolean {
  if (!actor || actor.isToken || actor.pack) return false;
  return game.scenes.some(({ tokens }) => tokens.some(({ actorId, actorLink }) => actorId === actor.id && !actorLink));
}

function definitionOf({ system }: Item.Implementation): object | null {
  return system instanceof MoveData ? system.definition : null;
}

/**
 * Gives a move item a new definition, with nothing left of the old one. `more` is written with it.
 *
 * In v14, replacing an object on an actor's item leaves the old keys on its unlinked tokens (Foundry issue 14394).
 * So such an item's definition is emptied and then filled, and the old one is put back if the filling is refused.
 * Meanwhile a flag holds the old one, in case the tab closes.
 */
export async function storeDefinition(
  item: Item.Implementation,
  definition: object | null,
  more: object = {},
): Promise<void> {
  const write = (changes: object): Promise<unknown> => item.update(changes);
  const old = structuredClone(definitionOf(item));
  const released = foundry.utils.getProperty(item, HELD_DEFINITION) ? { [HELD_DEFINITION]: "" } : {};
  if (!old || !definition) {
    await write({ ...more, "system.definition": definition, ...released });
  } else if (!hasUnlinkedTokens(item.actor)) {
    await write({ ...more, ...replacing("system.definition", definition), ...released });
  } else if (await write({ "system.definition": null, [HELD_DEFINITION]: JSON.stringify(old) })) {
    try {
      await write({ ...more, "system.definition": definition, [HELD_DEFINITION]: "" });
    } finally {
      if (foundry.utils.getProperty(item, HELD_DEFINITION))
        await write({ "system.definition": old, [HELD_DEFINITION]: "" });
    }
  }
}
