import type { Data, Source, WorldType } from "../protocol";
import { request } from "./connection";
import type { Document } from "./documents/document";

/** `CONFIG.DatabaseBackend`: reads a world's documents from the server, as copies that are in no collection. */
export const DatabaseBackend = {
  async get(Class: typeof Document, { query }: { query: Data }): Promise<Document[]> {
    const sources = (await request({ kind: "get", type: Class.documentName as WorldType })) as Source[];
    const matches = (source: Source): boolean => Object.entries(query).every(([key, value]) => source[key] === value);
    return sources.filter(matches).map((source) => new Class(source, { strict: false, stored: true }));
  },
};
