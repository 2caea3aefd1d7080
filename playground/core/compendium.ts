import type { Data, DocumentName, PackEntry, Source } from "../protocol";
import { Collection } from "./collection";
import { CONFIG } from "./config";
import { request } from "./connection";
import { CONST } from "./constants";
import type { Document } from "./documents/document";
import { game } from "./game";
import { deepClone, getProperty, setProperty } from "./objects";

export type IndexEntry = Source & { name: string; uuid: string; type?: string; img?: string };

export interface Tree {
  folder: Source | null;
  children: Tree[];
  entries: IndexEntry[];
}

/** A world's folder of packs, as much of it as the sidebar needs. */
export interface PackFolder {
  name: string;
  readonly _source: { readonly name: string };
  /** The ids of its packs, in the manifest's order. */
  readonly packIds: string[];
}

const packFolders = new Map<object, PackFolder>();

/** Foundry makes a folder from each of a manifest's `packFolders`, under the name as written. Nesting is left out. */
function folderOf({ name, packageName, packageType }: PackEntry["metadata"]): PackFolder | null {
  const manifest = packageType === "system" ? game.system : game.modules.get(packageName);
  const folders = (manifest?.packFolders ?? []) as { name: string; packs?: string[] }[];
  const declared = folders.find(({ packs }) => packs?.includes(name));
  if (!declared) return null;
  const packIds = (declared.packs ?? []).map((pack) => `${packageName}.${pack}`);
  const folder = packFolders.get(declared) ?? { name: declared.name, _source: { name: declared.name }, packIds };
  packFolders.set(declared, folder);
  return folder;
}

/** A locked pack. As a Collection it holds only the documents fetched so far. */
export class CompendiumCollection extends Collection<Document> {
  readonly metadata: PackEntry["metadata"];
  readonly index = new Collection<IndexEntry>();
  readonly folders: Collection<Source>;
  readonly locked = true;
  #tree: Tree | undefined;

  constructor({ metadata, index, folders }: PackEntry) {
    super();
    // Foundry localises a pack's label as it prepares the pack.
    this.metadata = { ...metadata, label: game.i18n.localize(metadata.label) };
    this.folders = new Collection(folders.map((folder) => [folder._id, folder]));
    for (const entry of index) this.index.set(entry._id, { ...entry, uuid: this.getUuid(entry._id) } as IndexEntry);
  }

  get collection(): string {
    return this.metadata.id;
  }
  get title(): string {
    return this.metadata.label;
  }
  get documentName(): DocumentName {
    return this.metadata.type as DocumentName;
  }
  get folder(): PackFolder | null {
    return folderOf(this.metadata);
  }
  get visible(): boolean {
    return this.getUserLevel() >= CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER;
  }
  get tree(): Tree {
    return (this.#tree ??= this.#branch(null));
  }

  getUuid(id: string): string {
    return `Compendium.${this.collection}.${this.documentName}.${id}`;
  }

  getUserLevel(user: { role: number } = game.user): number {
    const levels = Object.entries(this.metadata.ownership ?? { PLAYER: "OBSERVER", ASSISTANT: "OWNER" })
      .filter(([role]) => user.role >= Number(getProperty(CONST.USER_ROLES, role)))
      .map(([, level]) => Number(getProperty(CONST.DOCUMENT_OWNERSHIP_LEVELS, level)));
    return Math.max(0, ...levels);
  }

  initializeTree(): void {
    this.#tree = this.#branch(null);
  }

  #branch(folder: Source | null): Tree {
    const inside = <T extends Source>(all: Collection<T>): T[] =>
      all
        .filter((entry) => (entry.folder ?? null) === (folder?._id ?? null))
        .sort((a, b) => String(a.name).localeCompare(String(b.name), game.i18n.lang));
    return { folder, children: inside(this.folders).map((child) => this.#branch(child)), entries: inside(this.index) };
  }

  async #sources(keys?: string[]): Promise<Source[]> {
    return (await request({ kind: "pack", pack: this.collection, keys })) as Source[];
  }

  /** Fetching more fields also puts the stored name back: the harsher reading for a system that renames entries. */
  async getIndex({ fields = [] }: { fields?: string[] } = {}): Promise<Collection<IndexEntry>> {
    const wanted = [...fields, ...CONFIG[this.documentName].compendiumIndexFields];
    if (wanted.every((field) => this.#indexed.has(field))) return this.index;
    const fetched = ["name", ...wanted];
    for (const source of await this.#sources(fetched.map((field) => field.replace(/\..*/, "")))) {
      for (const field of fetched) {
        const value = getProperty(source, field);
        if (value !== undefined) setProperty(this.index.get(source._id) as IndexEntry, field, deepClone(value));
      }
    }
    for (const field of wanted) this.#indexed.add(field);
    return this.index;
  }
  #indexed = new Set(["_id", "name", "img", "type", "sort", "folder"]);

  /** The harsher reading: a document that is loaded gets a new entry, from its stored data. */
  indexDocument({ id, _source }: Document): void {
    const entry = { uuid: this.getUuid(id) } as IndexEntry;
    for (const field of [...this.#indexed, ...CONFIG[this.documentName].compendiumIndexFields]) {
      const value = getProperty(_source, field);
      if (value !== undefined) setProperty(entry, field, deepClone(value));
    }
    this.index.set(id, entry);
  }

  async getDocument(id: string): Promise<Document | null> {
    return this.get(id) ?? (await this.getDocuments({ _id: id }))[0] ?? null;
  }

  async getDocuments(query: Data = {}): Promise<Document[]> {
    const matches = (source: Source): boolean =>
      Object.entries(query).every(([key, value]) =>
        key.endsWith("__in")
          ? (value as unknown[]).includes(getProperty(source, key.slice(0, -4)))
          : getProperty(source, key) === value,
      );
    const { documentClass } = CONFIG[this.documentName];
    return (await this.#sources()).filter(matches).map((source) => {
      const document = this.get(source._id) ?? new documentClass(source, { pack: this.collection, stored: true });
      this.set(source._id, document);
      this.indexDocument(document);
      return document;
    });
  }
}
