import type { Data, Source, WorldType, Write } from "../../protocol";
import { client } from "../client";
import { game } from "../game";
import { guarded, Hooks } from "../hooks";
import { deepClone } from "../objects";
import { withOwnOperators } from "../operators";
import { followBaseActors } from "../stale-tokens";
import { applyWrite } from "../stored";
import { fromUuidSync } from "../uuid";
import type { Document } from "./document";
import { collectionOf, findDocument } from "./operations";

function reload(type: WorldType, id: string): void {
  const [collection, source] = [collectionOf(type, null), client.world[type][id]];
  const known = collection.get(id);
  if (source) collection._load(source);
  else if (!collection.delete(id)) collection.invalidDocumentIds.delete(id);
  if (source && known) known.reset();
  if (type !== "Actor") return;
  for (const token of game.scenes.contents.flatMap((scene) => scene.tokens.contents)) {
    if (token.actorId === id && !token.actorLink) token.actor?.render();
  }
}

function announce(document: Document, { action, type }: Write, data: Data, options: Data, userId: string): void {
  guarded(`${type}#_on${action}`, () => {
    if (action === "create") document._onCreate(data, options, userId);
    else if (action === "update") document._onUpdate(data, options, userId);
    else document._onDelete(options, userId);
  });
  Hooks.callAll(`${action}${type}`, document, ...(action === "update" ? [data] : []), options, userId);
  if (action === "delete") for (const app of Object.values(document.apps)) app.close();
  else if (options.render !== false) document.render();
}

/** Applies a write that the server accepted, on the requester and on everyone else alike. */
export function receiveWrite({ write, userId }: { write: Write; userId: string }): Document[] {
  const parent = fromUuidSync(write.parentUuid) as Document | null;
  const find = ({ _id }: Source): Document | undefined =>
    write.parentUuid && !parent ? undefined : findDocument(write.type, parent, _id);
  const deleted = write.action === "delete" ? write.data.map(find) : undefined;
  followBaseActors(write);
  applyWrite(client.world, write);
  const [rootType, rootId] = write.parentUuid?.split(".") ?? [];
  if (rootId) reload(rootType as WorldType, rootId);
  else for (const { _id } of write.data) reload(write.type as WorldType, _id);

  const documents = deleted ?? write.data.map(find);
  const options = { ...write.options, parent };
  documents.forEach((document, index) => {
    if (document) announce(document, write, withOwnOperators(deepClone(write.data[index] as Source)), options, userId);
  });
  if (write.options.render !== false) for (let above = parent; above; above = above.parent) above.render();
  return documents.filter((document) => document !== undefined);
}
