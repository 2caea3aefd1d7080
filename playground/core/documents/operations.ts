import type { Data, DocumentName, Source, Write } from "../../protocol";
import { difference } from "../changes";
import { worldCollections, type DocumentCollection } from "../collections";
import { CONFIG } from "../config";
import { request } from "../connection";
import { game } from "../game";
import { Hooks } from "../hooks";
import { deepClone, expandObject, isEmpty } from "../objects";
import { withOperatorKeys } from "../operators";
import { applyUpdate, EMBEDDED } from "../stored";
import type { Document } from "./document";

export interface Operation extends Data {
  parent?: Document | null;
  pack?: string | null;
}

export function collectionOf(type: DocumentName, parent: Document | null | undefined): DocumentCollection {
  return parent ? parent.getEmbeddedCollection(type) : (worldCollections.get(type) as DocumentCollection);
}

export function findDocument(
  type: DocumentName,
  parent: Document | null | undefined,
  id: string,
): Document | undefined {
  if (parent?.documentName === "Token") return parent.getEmbeddedDocument(type, id);
  const collection = collectionOf(type, parent);
  return collection.get(id) ?? collection.getInvalid(id, { strict: false });
}

function existing(type: DocumentName, { parent }: Operation, id: unknown): Document {
  const document = findDocument(type, parent, String(id));
  if (!document) throw new Error(`${type} "${String(id)}" does not exist!`);
  return document;
}

function begin(operation: Operation, defaults: Data = {}): Operation {
  const pack = operation.pack ?? operation.parent?.pack;
  if (pack) throw new Error(`You may not modify documents in the locked compendium "${pack}"`);
  return { render: true, ...defaults, ...operation };
}

/** Invalid data does not reject: it is reported, and the document is left out of the result. */
function validated<T>(location: string, build: () => T): T | undefined {
  try {
    return build();
  } catch (error) {
    Hooks.onError(location, error as Error, { log: "error", notify: "error" });
    return undefined;
  }
}

async function send(
  action: Write["action"],
  type: DocumentName,
  data: Source[],
  operation: Operation,
): Promise<Document[]> {
  if (!data.length) return [];
  const { parent, pack: _, ...options } = operation;
  const write = { action, type, parentUuid: parent?.uuid ?? null, data, options };
  return (await request({ kind: "write", write })) as Document[];
}

/** Rolls are accepted as instances or data, and stored as JSON text. */
export function serialiseRolls(type: DocumentName, data: Data): Data {
  if (type !== "ChatMessage" || !Array.isArray(data.rolls)) return data;
  return {
    ...data,
    rolls: data.rolls.map((roll: unknown) => (typeof roll === "string" ? roll : JSON.stringify(roll))),
  };
}

export async function createDocuments(type: DocumentName, list: Data[], operation: Operation): Promise<Document[]> {
  const options = begin(operation);
  const sources: Source[] = [];
  for (const entry of list) {
    const data = expandObject("_source" in entry ? (entry._source as Data) : entry);
    if (!options.keepId) delete data._id;
    const document = validated(
      `${type}.create`,
      () => new CONFIG[type].documentClass(data, { parent: options.parent }),
    );
    if (!document || (await document._preCreate(data, options, game.user)) === false) continue;
    if (Hooks.call(`preCreate${type}`, document, data, options, game.userId)) sources.push(document._source);
  }
  return send("create", type, sources, options);
}

function cleanDifference(document: Document, changes: Data, options: Operation): Data {
  const { _source: before, documentName } = document;
  if ("type" in changes && changes.type !== before.type && "system" in before && !("==system" in changes)) {
    throw new Error("The type of a Document can be changed only if the system field is force-replaced (==)");
  }
  const after = document._clean(applyUpdate(documentName, before, changes));
  const diff = difference(before, after, changes, options.diff === false);
  for (const field of Object.values(EMBEDDED[documentName] ?? {}))
    if (field && field in diff) diff[field] = after[field];
  return diff;
}

export async function updateDocuments(type: DocumentName, updates: Data[], operation: Operation): Promise<Document[]> {
  const options = begin(operation, { diff: true, recursive: true });
  const diffs: Source[] = [];
  for (const update of updates) {
    const document = existing(type, options, update._id);
    let changes = document._migrate(expandObject(update));
    if ((await document._preUpdate(changes, options, game.user)) === false) continue;
    if (!Hooks.call(`preUpdate${type}`, document, changes, options, game.userId)) continue;
    changes = serialiseRolls(type, withOperatorKeys(expandObject(changes)));
    delete changes._id;
    if (!options.recursive)
      changes = Object.fromEntries(
        Object.entries(changes).map(([key, value]) => [key.replace(/^(?![-=]=)/, "=="), value]),
      );
    const diff = validated(`${type}#update`, () => cleanDifference(document, changes, options));
    if (diff && !isEmpty(diff)) diffs.push({ ...deepClone(diff), _id: document.id });
  }
  return send("update", type, diffs, options);
}

export async function deleteDocuments(
  type: DocumentName,
  ids: readonly string[],
  operation: Operation,
): Promise<Document[]> {
  const options = begin(operation);
  const doomed: Source[] = [];
  for (const id of ids) {
    const document = existing(type, options, id);
    if ((await document._preDelete(options, game.user)) === false) continue;
    if (Hooks.call(`preDelete${type}`, document, options, game.userId)) doomed.push({ _id: id });
  }
  return send("delete", type, doomed, options);
}
