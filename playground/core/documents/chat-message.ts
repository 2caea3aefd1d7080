import type { Data, DocumentName } from "../../protocol";
import { canvas, type Token } from "../canvas";
import { client } from "../client";
import { CONFIG } from "../config";
import { Roll } from "../dice/roll";
import { game } from "../game";
import { guarded, Hooks } from "../hooks";
import { applyCoreMode, applyMode, usersMode } from "../message-modes";
import { deprecated, isV14 } from "../release";
import type { Actor } from "./actor";
import { Document } from "./document";
import { serialiseRolls } from "./operations";
import type { Scene, TokenDocument } from "./token";
import type { User } from "./user";

export interface Speaker {
  scene: string | null;
  actor: string | null;
  token: string | null;
  alias?: string;
}

interface SpeakerOptions {
  scene?: Scene | null;
  actor?: Actor | null;
  token?: TokenDocument | Token | null;
  alias?: string;
}

export class ChatMessage extends Document {
  static override documentName: DocumentName = "ChatMessage";
  declare content: string;
  declare flavor: string;
  declare speaker: Speaker;
  declare whisper: string[];
  declare blind: boolean;
  declare timestamp: number;
  declare rolls: Roll[];

  static override migrateData(source: Data): Data {
    return serialiseRolls("ChatMessage", source);
  }

  static getSpeaker({ scene, actor, token, alias }: SpeakerOptions = {}): Speaker {
    const placed = token ?? (actor ? (actor.token ?? actor.getActiveTokens()[0]) : canvas.tokens.controlled[0]);
    const document = placed && "document" in placed ? placed.document : placed;
    const speaking = document?.actor ?? actor ?? game.user.character;
    return {
      scene: (document?.parent ?? scene ?? canvas.scene)?.id ?? null,
      actor: speaking?.id ?? null,
      token: document?.id ?? null,
      alias: alias ?? (document ?? speaking ?? game.user).name,
    };
  }

  static getSpeakerActor(speaker: Speaker): Actor | null {
    const token = game.scenes.get(speaker.scene ?? "")?.tokens.get(speaker.token ?? "");
    return token?.actor ?? game.actors.get(speaker.actor ?? "") ?? null;
  }

  static getWhisperRecipients(name: string): User[] {
    return game.users.filter((user) => (name.toUpperCase() === "GM" ? user.isGM : user.name === name));
  }

  static applyRollMode(data: Data, rollMode: string): Data {
    if (isV14()) deprecated("ChatMessage.applyRollMode", "ChatMessage.applyMode");
    const mode = rollMode === "roll" ? usersMode() : rollMode;
    if (isV14()) return applyMode(data, mode.replace(/roll$/, ""));
    if (!Object.hasOwn(CONFIG.Dice.rollModes, mode)) throw new Error(`"${mode}" is not a roll mode`);
    return applyCoreMode(data, mode);
  }

  get author(): User | null {
    return game.users.get(String(this._source.author)) ?? null;
  }
  get alias(): string {
    return this.speaker.alias ?? this.speakerActor?.name ?? this.author?.name ?? "";
  }
  get speakerActor(): Actor | null {
    return ChatMessage.getSpeakerActor(this.speaker);
  }
  get isAuthor(): boolean {
    return this._source.author === game.userId;
  }
  get isRoll(): boolean {
    return this.rolls.length > 0;
  }
  override get visible(): boolean {
    return !this.whisper.length || this.isRoll || this.isAuthor || this.whisper.includes(game.userId);
  }
  get isContentVisible(): boolean {
    return !this.whisper.length || this.whisper.includes(game.userId) || (this.isAuthor && !this.blind);
  }

  override _initialize(): void {
    super._initialize();
    const rolls = (this._source.rolls as string[]).map((json) =>
      guarded("ChatMessage#rolls", () => Roll.fromJSON(json)),
    );
    this.rolls = rolls.filter((roll) => roll instanceof Roll);
  }

  override async _preCreate(data: Data, options: Data, user: User): Promise<unknown> {
    const { rollMode, messageMode } = options;
    if (typeof rollMode === "string" && (this.isRoll || !isV14())) this.applyRollMode(rollMode);
    if (isV14()) {
      if (typeof messageMode === "string") this.updateSource(applyMode({ whisper: this.whisper }, messageMode));
      // Up to 14.365, a user who speaks in character gets a bubble for nearly every message.
      options.chatBubble ??= (messageMode ?? usersMode()) === "ic";
    }
    return super._preCreate(data, options, user);
  }

  override _onCreate(data: Data, options: Data, userId: string): void {
    super._onCreate(data, options, userId);
    const token = canvas.tokens.get(this.speaker.token ?? "");
    if (options.chatBubble && token) Hooks.call("chatBubbleHTML", token, null, this.content, {});
  }

  /** The text of the saved chat log. */
  export(): string {
    const text = this.content.replace(/<[^>]+>/g, "").trim();
    const rolls = this.rolls.map(({ formula, result, total }) => `${formula} = ${result} = ${total}`);
    const heading = `[${new Date(this.timestamp).toLocaleString("en-US")}] ${this.alias}`;
    return [heading, this.flavor, text, ...rolls].filter(Boolean).join("\n");
  }

  applyRollMode(rollMode: string): void {
    this.updateSource(ChatMessage.applyRollMode({ whisper: this.whisper }, rollMode));
  }

  renderHTML(options: Data = {}): Promise<unknown> {
    return client.extension.renderMessage(this, options);
  }
}
