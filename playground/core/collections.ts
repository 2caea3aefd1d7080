import type { Data, DocumentName, Source } from "../protocol";
import { client } from "./client";
import { Collection } from "./collection";
import { CONFIG } from "./config";
import type { Document } from "./documents/document";
import type { Scene } from "./documents/token";
import type { User } from "./documents/user";
import type { SheetRegistration } from "./extension";
import { game } from "./game";
import { deepClone, setProperty } from "./objects";

export const sheetRegistrations: SheetRegistration[] = [];

export class DocumentCollection<T extends Document = Document> extends Collection<T> {
  readonly invalidDocumentIds = new Set<string>();
  readonly documentName: DocumentName;
  #invalid = new Map<string, Source>();
  #parent: Document | null;

  constructor(documentName: DocumentName, parent: Document | null = null) {
    super();
    this.documentName = documentName;
    this.#parent = parent;
  }

  /** Brings one document in line with what is stored. One that fails validation leaves the collection. */
  _load(source: Source): void {
    try {
      const known = this.get(source._id);
      if (known) known._load(source);
      else super.set(source._id, this.#build(source, true));
      this.invalidDocumentIds.delete(source._id);
    } catch (error) {
      super.delete(source._id);
      this.invalidDocumentIds.add(source._id);
      this.#invalid.set(source._id, source);
      console.warn(`Failed to initialize ${this.documentName} ${source._id}: ${(error as Error).message}`);
    }
  }

  #build(source: Source, strict: boolean): T {
    const parent = this.#parent;
    return new CONFIG[this.documentName].documentClass(source, {
      parent,
      pack: parent?.pack,
      strict,
      stored: true,
    }) as T;
  }

  getInvalid(id: string, { strict = true }: { strict?: boolean } = {}): T | undefined {
    if (this.invalidDocumentIds.has(id)) return this.#build(this.#invalid.get(id) as Source, false);
    if (strict) throw new Error(`${this.documentName} id [${id}] is not in the set of invalid ids`);
    return undefined;
  }
}

interface SourceOptions {
  modifySource?: boolean;
}

function checkPrepared({ modifySource = true }: SourceOptions): void {
  if (modifySource) throw new Error("The playground changes an embedded collection only with modifySource: false");
}

export class EmbeddedCollection<T extends Document = Document> extends DocumentCollection<T> {
  /** What a system has put here while preparing. It never stands in for a stored document. */
  readonly #unstored = new Set<string>();

  override set(key: string, value: T, options: SourceOptions = {}): this {
    checkPrepared(options);
    this.#unstored.add(key);
    return super.set(key, value);
  }

  override delete(key: string, options: SourceOptions = {}): boolean {
    checkPrepared(options);
    return super.delete(key);
  }

  override _load(source: Source): void {
    if (this.#unstored.delete(source._id)) super.delete(source._id);
    super._load(source);
  }
}

type ImportOptions = Partial<Record<"clearFolder" | "clearSort" | "clearOwnership" | "keepId", boolean>>;

export class WorldCollection<T extends Document = Document> extends DocumentCollection<T> {
  fromCompendium(document: Document | Data, options: ImportOptions = {}): Data {
    const { clearFolder = false, clearSort = true, clearOwnership = true, keepId = false } = options;
    const isDocument = "_source" in document;
    const data: Data = isDocument ? (document as Document).toObject() : deepClone(document);
    if (isDocument && document.pack) setProperty(data, "_stats.compendiumSource", document.uuid);
    if (!keepId) delete data._id;
    if (clearFolder) delete data.folder;
    if (clearSort) delete data.sort;
    if (clearOwnership && "ownership" in data) data.ownership = { default: 0, [game.userId]: 3 };
    return data;
  }
}

export class Users extends WorldCollection<User> {
  get players(): User[] {
    return this.filter((user) => !user.isGM);
  }

  get activeGM(): User | null {
    return this.getDesignatedUser((user) => user.active && user.isGM);
  }

  getDesignatedUser(condition: (user: User) => boolean): User | null {
    return this.filter(condition).sort((a, b) => b.role - a.role || (a.id < b.id ? -1 : 1))[0] ?? null;
  }
}

export class Scenes extends WorldCollection<Scene> {
  get active(): Scene | undefined {
    return this.find((scene) => scene.active);
  }

  get current(): Scene | undefined {
    return this.get(client.viewedScene ?? "") ?? this.active;
  }
}

type SheetOptions = Pick<SheetRegistration, "types" | "makeDefault" | "label">;
type Register = (scope: string, sheetClass: SheetRegistration["sheetClass"], options?: SheetOptions) => void;

export function sheetRegistry(documentName: DocumentName): { registerSheet: Register } {
  return {
    registerSheet(scope, sheetClass, options = {}): void {
      sheetRegistrations.push({ documentName, scope, sheetClass, ...options });
    },
  };
}

/** The world's collections by document name, settings among them. */
export const worldCollections = new Map<string, WorldCollection>();
