import type { Source, WorldData, Write } from "../protocol";
import { client } from "./client";
import { withoutOperators } from "./operators";
import { isV14 } from "./release";
import { applyUpdate, applyWrite } from "./stored";

/**
 * On v14, a deletion or replacement on a base actor or its items misses its unlinked tokens. They catch up on a
 * reload, or at the next plain update of the actor itself. No source says that one which changes nothing will do.
 */
const stale = { Actor: {} } as WorldData;

/** The base actor as this client's unlinked tokens know it. */
export function baseForTokens(id: string): Source | undefined {
  return stale.Actor[id] ?? client.world.Actor[id];
}

function changesActor(changes: Source): boolean {
  const actor = client.world.Actor[changes._id];
  if (!actor) return true;
  return JSON.stringify(applyUpdate("Actor", actor, { ...changes, _stats: actor._stats })) !== JSON.stringify(actor);
}

/** Call it before the write is applied to the world. */
export function followBaseActors(write: Write): void {
  const [root = write.type, parentId] = write.parentUuid?.split(".") ?? [];
  if (!isV14() || root !== "Actor") return;
  for (const data of write.data) {
    const id = parentId ?? data._id;
    const seen = write.action === "update" ? withoutOperators(data) : data;
    if (JSON.stringify(seen) !== JSON.stringify(data)) stale.Actor[id] ??= client.world.Actor[id] as Source;
    else if (!parentId && (write.action !== "update" || changesActor(data))) Reflect.deleteProperty(stale.Actor, id);
    if (stale.Actor[id]) applyWrite(stale, { ...write, data: [seen] });
  }
}
