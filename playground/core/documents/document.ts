import type { Data, DocumentName, Source, Write } from "../../protocol";
import { difference } from "../changes";
import { client } from "../client";
import { EmbeddedCollection, type DocumentCollection, sheetRegistrations } from "../collections";
import { CONFIG } from "../config";
import { CONST } from "../constants";
import { TypeDataModel, validateSource } from "../data/data-model";
import { DataModelValidationError, type SchemaField } from "../data/fields";
import { game } from "../game";
import { guarded } from "../hooks";
import { deepClone, expandObject, getProperty, isPlain, randomID } from "../objects";
import { withOperatorKeys, withOwnOperators } from "../operators";
import { mayModify, userLevel, type Lineage } from "../permissions";
import { applyUpdate, EMBEDDED, embeddedField, listIn } from "../stored";
import { fromUuid } from "../uuid";
import { createDocuments, deleteDocuments, updateDocuments, type Operation } from "./operations";
import { declaredTypes, schemaOf } from "./schemas";
import type { User } from "./user";

export interface DocumentContext {
  parent?: Document | null;
  pack?: string | null;
  strict?: boolean;
  /** The playground's own: the data came from the server, so its dotted keys are left as they are. */
  stored?: boolean;
}

type Level = keyof typeof CONST.DOCUMENT_OWNERSHIP_LEVELS | number;

export class Document {
  static documentName: DocumentName;
  declare _source: Source;
  declare name: string;
  declare type: string;
  declare img: string;
  declare flags: Record<string, Data | undefined>;
  declare system: TypeDataModel | Data | undefined;
  readonly parent: Document | null;
  readonly pack: string | null;
  readonly apps: Record<string, { render(force?: boolean): unknown; close(): unknown }> = {};
  #loaded: Data | undefined;
  #sheet: unknown;
  #strict: boolean;

  constructor(data: Data = {}, { parent = null, pack = null, strict = true, stored = false }: DocumentContext = {}) {
    this.parent = parent;
    this.pack = pack;
    this.#strict = strict;
    for (const [type, field = ""] of Object.entries(EMBEDDED[this.documentName] ?? {})) {
      Object.defineProperty(this, field, { value: new EmbeddedCollection(type as DocumentName, this) });
    }
    this._load(stored ? data : expandObject(data));
    if (parent && stored) this._initialize();
    else this.reset();
  }

  static get implementation(): typeof Document {
    return CONFIG[this.documentName].documentClass;
  }
  static get TYPES(): string[] {
    return declaredTypes(this.documentName, game.system.documentTypes) ?? [];
  }
  static migrateData(source: Data): Data {
    return source;
  }

  static async create(data: Data | Data[], operation: Operation = {}): Promise<Document | Document[] | undefined> {
    const created = await this.createDocuments(Array.isArray(data) ? data : [data], operation);
    return Array.isArray(data) ? created : created[0];
  }
  static createDocuments(data: Data[] = [], operation: Operation = {}): Promise<Document[]> {
    return createDocuments(this.documentName, data, operation);
  }
  static updateDocuments(updates: Data[] = [], operation: Operation = {}): Promise<Document[]> {
    return updateDocuments(this.documentName, updates, operation);
  }
  static deleteDocuments(ids: readonly string[] = [], operation: Operation = {}): Promise<Document[]> {
    return deleteDocuments(this.documentName, ids, operation);
  }
  static async fromDropData(data: { uuid?: string; data?: Data }): Promise<Document> {
    const document = data.data ? new this.implementation(data.data) : await fromUuid(data.uuid);
    if (!document) throw new Error("Failed to resolve Document from provided DragData");
    return document;
  }

  get documentName(): DocumentName {
    return (this.constructor as typeof Document).documentName;
  }
  get schema(): SchemaField {
    return schemaOf(this.documentName);
  }
  get id(): string {
    return this._source._id;
  }
  get uuid(): string {
    const prefix = this.parent ? `${this.parent.uuid}.` : this.pack ? `Compendium.${this.pack}.` : "";
    return `${prefix}${this.documentName}.${this.id}`;
  }
  get isEmbedded(): boolean {
    return this.parent !== null;
  }
  get inCompendium(): boolean {
    return this.pack !== null;
  }
  get isOwner(): boolean {
    return this.testUserPermission(game.user, "OWNER");
  }
  get limited(): boolean {
    return this.testUserPermission(game.user, "LIMITED", { exact: true });
  }
  get visible(): boolean {
    return this.testUserPermission(game.user, "LIMITED");
  }
  get hasPlayerOwner(): boolean {
    return game.users.players.some((user) => this.testUserPermission(user, "OWNER"));
  }
  get sheet(): unknown {
    const fitting = sheetRegistrations.filter(
      ({ documentName, types }) => documentName === this.documentName && (types?.includes(this.type) ?? true),
    );
    const chosen = fitting.findLast(({ makeDefault }) => makeDefault) ?? fitting.at(-1);
    return (this.#sheet ??= chosen ? new chosen.sheetClass({ document: this }) : null);
  }
  get #model(): TypeDataModel | undefined {
    return this.system instanceof TypeDataModel ? this.system : undefined;
  }
  get #collections(): [string, EmbeddedCollection][] {
    const fields = Object.values(EMBEDDED[this.documentName] ?? {}) as string[];
    return fields.map((field) => [field, Reflect.get(this, field) as EmbeddedCollection]);
  }
  get #lineage(): Lineage {
    return [...(this.parent ? this.parent.#lineage : []), { type: this.documentName, source: this._source }];
  }

  /** Migrates whole or partial data, on a copy. */
  _migrate(data: Data): Data {
    const copy = (this.constructor as typeof Document).migrateData(deepClone(data));
    const model = CONFIG[this.documentName].dataModels[String(copy.type ?? this.type)];
    if (model && isPlain(copy.system)) copy.system = model.migrateData(copy.system);
    return copy;
  }

  /** Cleans a whole source and, unless this document was built leniently, throws if it is invalid. */
  _clean(data: Data): Source {
    const source = this.schema.clean(data) as Source;
    const model = CONFIG[this.documentName].dataModels[String(source.type)];
    if (model) source.system = model.cleanData(source.system as Data);
    if (this.#strict) {
      this.schema.validate(source, this.documentName);
      if (declaredTypes(this.documentName, game.system.documentTypes)?.includes(String(source.type)) === false) {
        throw new DataModelValidationError(`"${String(source.type)}" is not a valid type for ${this.documentName}`);
      }
      if (model) validateSource(model, source.system as Data, `${this.documentName}.system`);
    }
    for (const [field] of this.#collections) {
      source[field] = listIn(data, field).map((child) => (child._id ? child : { ...child, _id: randomID() }));
    }
    return source;
  }

  /** Takes a new stored source. The caller then resets the topmost document. */
  _load(data: Data): void {
    if (data === this.#loaded) return;
    const lists = Object.fromEntries(this.#collections.map(([field]) => [field, listIn(data, field)]));
    const own = Object.fromEntries(Object.entries(data).filter(([key]) => !(key in lists)));
    this._source = this._clean({ ...this._migrate(own), ...lists });
    this.#loaded = data;
    for (const [field, collection] of this.#collections) {
      const children = listIn(this._source, field);
      for (const id of [...collection.keys()])
        if (!children.some(({ _id }) => _id === id)) collection.delete(id, { modifySource: false });
      for (const child of children) collection._load(child);
      this._source[field] = children.map((child) => collection.get(child._id)?._source ?? child);
    }
  }

  /** Copies the source onto the document, except where a class reads a field through its own getter. */
  _initialize(): void {
    const model = CONFIG[this.documentName].dataModels[String(this._source.type)];
    for (const key in this.schema.fields) {
      const value = this._source[key];
      const isModel = key === "system" && model;
      Reflect.set(this, key, isModel ? new model(value as Data, { parent: this, adopt: true }) : deepClone(value));
    }
    for (const [, collection] of this.#collections) for (const child of collection) child._initialize();
  }

  reset(): void {
    this._initialize();
    guarded(`${this.documentName}#prepareData`, () => this.prepareData());
  }

  prepareData(): void {
    this.#model?.prepareBaseData();
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    this.#model?.prepareDerivedData();
    this.prepareDerivedData();
  }
  prepareBaseData(): void {}
  prepareEmbeddedDocuments(): void {
    for (const [, collection] of this.#collections) {
      for (const child of collection) guarded(`${child.documentName}#prepareData`, () => child.prepareData());
    }
  }
  prepareDerivedData(): void {}

  toObject(source = true): Source {
    const data = deepClone(this._source);
    if (source) return data;
    return this.#model ? { ...data, name: this.name, system: this.#model.toObject(false) } : data;
  }
  toJSON(): Source {
    return this.toObject();
  }
  toDragData(): Data {
    return { type: this.documentName, uuid: this.uuid };
  }

  updateSource(changes: Data = {}): Data {
    const expanded = withOperatorKeys(expandObject(changes));
    const before = this._source;
    this._load(this._clean(applyUpdate(this.documentName, before, expanded)));
    this.reset();
    return difference(before, this._source, expanded);
  }

  async update(changes: Data = {}, operation: Operation = {}): Promise<this | undefined> {
    const updates = [{ ...changes, _id: this.id }];
    const context = { ...operation, parent: this.parent, pack: this.pack };
    return (await updateDocuments(this.documentName, updates, context))[0] as this | undefined;
  }
  async delete(operation: Operation = {}): Promise<this | undefined> {
    const context = { ...operation, parent: this.parent, pack: this.pack };
    return (await deleteDocuments(this.documentName, [this.id], context))[0] as this | undefined;
  }

  getEmbeddedCollection(type: string): DocumentCollection {
    return Reflect.get(this, embeddedField(this.documentName, type)) as DocumentCollection;
  }
  getEmbeddedDocument(type: string, id: string): Document | undefined {
    return this.getEmbeddedCollection(type).get(id);
  }
  createEmbeddedDocuments(type: string, data: Data[] = [], operation: Operation = {}): Promise<Document[]> {
    return createDocuments(type as DocumentName, data, { ...operation, parent: this });
  }
  updateEmbeddedDocuments(type: string, updates: Data[] = [], operation: Operation = {}): Promise<Document[]> {
    return updateDocuments(type as DocumentName, updates, { ...operation, parent: this });
  }
  deleteEmbeddedDocuments(type: string, ids: readonly string[], operation: Operation = {}): Promise<Document[]> {
    return deleteDocuments(type as DocumentName, ids, { ...operation, parent: this });
  }

  getFlag(scope: string, key: string): unknown {
    return getProperty(this.flags, `${flagScope(scope)}.${key}`);
  }
  async setFlag(scope: string, key: string, value: unknown): Promise<this | undefined> {
    return this.update({ [`flags.${flagScope(scope)}.${key}`]: value });
  }
  async unsetFlag(scope: string, key: string): Promise<this | undefined> {
    const path = `flags.${flagScope(scope)}.${key.replace(/[^.]+$/, "-=$&")}`;
    return this.update(withOwnOperators(expandObject({ [path]: null })));
  }

  getUserLevel(user: User = game.user): number {
    if (this.pack) return game.packs.get(this.pack)?.getUserLevel(user) ?? 0;
    return userLevel(client.world, this.#lineage, user.id);
  }
  testUserPermission(user: User, permission: Level, { exact = false }: { exact?: boolean } = {}): boolean {
    const wanted = typeof permission === "string" ? CONST.DOCUMENT_OWNERSHIP_LEVELS[permission] : permission;
    const level = user.isGM ? CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER : this.getUserLevel(user);
    return exact ? level === wanted : level >= wanted;
  }
  canUserModify(user: User, action: Write["action"]): boolean {
    return mayModify(client.world, this.#lineage, user, action);
  }

  async _preCreate(data: Data, options: Data, user: User): Promise<unknown> {
    return this.#model?._preCreate(data, options, user);
  }
  async _preUpdate(changes: Data, options: Data, user: User): Promise<unknown> {
    return this.#model?._preUpdate(changes, options, user);
  }
  async _preDelete(options: Data, user: User): Promise<unknown> {
    return this.#model?._preDelete(options, user);
  }
  _onCreate(data: Data, options: Data, userId: string): void {
    this.#model?._onCreate(data, options, userId);
  }
  _onUpdate(changed: Data, options: Data, userId: string): void {
    this.#model?._onUpdate(changed, options, userId);
  }
  _onDelete(options: Data, userId: string): void {
    this.#model?._onDelete(options, userId);
  }

  render(force = false): void {
    for (const app of Object.values(this.apps)) app.render(force);
  }
}

function flagScope(scope: string): string {
  if (["core", "world", game.system.id].includes(scope) || game.modules.has(scope)) return scope;
  throw new Error(`Flag scope "${scope}" is not valid or not currently active`);
}
