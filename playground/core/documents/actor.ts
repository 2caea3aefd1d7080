import type { Data, DocumentName, Source } from "../../protocol";
import { canvas, type Token } from "../canvas";
import type { DocumentCollection } from "../collections";
import { CONFIG } from "../config";
import { CONST } from "../constants";
import { Hooks } from "../hooks";
import { expandObject, flattenObject, getProperty, mergeObject } from "../objects";
import { deprecated, isV14 } from "../release";
import { applyChange, type ActiveEffect } from "./active-effect";
import { Document } from "./document";
import type { Item } from "./simple-documents";
import type { TokenDocument } from "./token";
import type { User } from "./user";

export class Actor extends Document {
  static override documentName: DocumentName = "Actor";
  declare items: DocumentCollection<Item>;
  declare effects: DocumentCollection<ActiveEffect>;
  declare statuses: Set<string>;
  declare prototypeToken: Data & { name: string; actorLink: boolean; texture: { src: string } };
  declare overrides: Data;
  declare _phasesDone: Set<string>;

  static getDefaultArtwork(_data?: Data): { img: string; texture: { src: string } } {
    return { img: CONST.DEFAULT_TOKEN, texture: { src: CONST.DEFAULT_TOKEN } };
  }

  get isToken(): boolean {
    return this.parent !== null;
  }
  get token(): TokenDocument | null {
    return this.parent as TokenDocument | null;
  }
  get itemTypes(): Record<string, Item[]> {
    const types = CONFIG.Item.documentClass.TYPES;
    return Object.fromEntries(types.map((type) => [type, this.items.filter((item) => item.type === type)]));
  }

  get appliedEffects(): ActiveEffect[] {
    return [...this.allApplicableEffects()].filter(({ active }) => active);
  }
  get temporaryEffects(): ActiveEffect[] {
    return this.appliedEffects.filter(({ isTemporary }) => isTemporary);
  }

  *allApplicableEffects(): Generator<ActiveEffect, void, undefined> {
    yield* this.effects;
    for (const item of this.items) yield* item.effects.filter(({ transfer }) => transfer);
  }

  override _clean(data: Data): Source {
    const { img, texture } = (this.constructor as typeof Actor).getDefaultArtwork(data);
    const token = (data.prototypeToken ?? {}) as Data;
    const prototypeToken = { ...token, texture: { ...texture, ...(token.texture as Data) } };
    return super._clean({ ...data, img: data.img || img, prototypeToken });
  }

  override _initialize(): void {
    super._initialize();
    this.statuses = new Set();
    this.overrides = {};
    this._phasesDone = new Set();
  }

  override prepareData(): void {
    super.prepareData();
    if (isV14()) this.applyActiveEffects("final");
  }

  /** v14 passes the phase. */
  applyActiveEffects(named?: string): void {
    if (isV14() && !named) deprecated("Actor#applyActiveEffects with no phase", "a phase");
    const phase = named ?? (isV14() && this._phasesDone.has("initial") ? "final" : "initial");
    if (isV14() && this._phasesDone.has(phase)) throw new Error(`The phase "${phase}" has already been applied`);
    this._phasesDone.add(phase);
    const effects = this.appliedEffects;
    if (phase === "initial") this.statuses = new Set(effects.flatMap(({ statuses }) => [...statuses]));
    const changes = effects
      .flatMap((effect) => effect._changes)
      .filter((change) => change.key && change.phase === phase);
    const overrides = flattenObject(this.overrides);
    for (const change of changes.sort((a, b) => a.priority - b.priority))
      overrides[change.key] = applyChange(this, change);
    this.overrides = expandObject(overrides);
  }

  override prepareEmbeddedDocuments(): void {
    super.prepareEmbeddedDocuments();
    this.applyActiveEffects(isV14() ? "initial" : undefined);
  }

  override async _preCreate(data: Data, options: Data, user: User): Promise<unknown> {
    if (!this.prototypeToken.name) this.updateSource({ "prototypeToken.name": this.name });
    this.updateSource(this.#portraitForToken(this.img));
    return super._preCreate(data, options, user);
  }

  override async _preUpdate(changes: Data, options: Data, user: User): Promise<unknown> {
    const chosen = getProperty(changes, "prototypeToken.texture.src");
    if (typeof changes.img === "string" && !chosen) mergeObject(changes, this.#portraitForToken(changes.img));
    return super._preUpdate(changes, options, user);
  }

  /** A portrait reaches the prototype token only while that has the default artwork. */
  #portraitForToken(img: string): Data {
    const usual = (this.constructor as typeof Actor).getDefaultArtwork(this.toObject());
    const follows = !this.isToken && this.prototypeToken.texture.src === usual.texture.src && img !== usual.img;
    return follows ? { "prototypeToken.texture.src": img } : {};
  }

  /** It works from the prepared value, and keeps a bar between 0 and its maximum. */
  async modifyTokenAttribute(
    attribute: string,
    value: number,
    isDelta = false,
    isBar = true,
  ): Promise<this | undefined> {
    const path = `system.${attribute}${isBar ? ".value" : ""}`;
    const old = Number(getProperty(this, path));
    const wanted = isDelta ? old + value : value;
    if (wanted === old) return this;
    const max = Number(getProperty(this, `system.${attribute}.max`));
    const updates = { [path]: isBar ? Math.max(0, Math.min(wanted, max)) : wanted };
    const allowed = Hooks.call("modifyTokenAttribute", { attribute, value, isDelta, isBar }, updates, this);
    return allowed ? this.update(updates) : this;
  }

  getRollData(): unknown {
    return this.system;
  }

  async getTokenDocument(data: Data = {}): Promise<TokenDocument> {
    const prototype = this.toObject().prototypeToken as Data;
    return new CONFIG.Token.documentClass({ ...prototype, actorId: this.id, ...data }) as TokenDocument;
  }

  getActiveTokens(linked = false, document = false): (Token | TokenDocument)[] {
    const tokens = canvas.scene?.tokens.filter((token) =>
      this.token ? token === this.token : token.actorId === this.id && (token.actorLink || !linked),
    );
    return (tokens ?? []).map((token) => (document ? token : token.object));
  }

  async toggleStatusEffect(
    statusId: string,
    { active, overlay = false }: { active?: boolean; overlay?: boolean } = {},
  ): Promise<Document | boolean | undefined> {
    const effect = await (CONFIG.ActiveEffect.documentClass as typeof ActiveEffect).fromStatusEffect(statusId);
    const present = this.effects.filter(({ id, statuses }) =>
      effect.id ? id === effect.id : statuses.size === 1 && statuses.has(statusId),
    );
    if (present.length) {
      if (active) return true;
      await this.deleteEmbeddedDocuments(
        "ActiveEffect",
        present.map(({ id }) => id),
      );
      return false;
    }
    if (active === false) return undefined;
    if (overlay) effect.updateSource({ "flags.core.overlay": true });
    return (await this.createEmbeddedDocuments("ActiveEffect", [effect.toObject()], { keepId: true }))[0];
  }
}
