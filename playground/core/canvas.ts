import { client } from "./client";
import type { Actor } from "./documents/actor";
import type { Scene, TokenDocument } from "./documents/token";
import { game } from "./game";
import { Hooks } from "./hooks";

interface Point {
  x: number;
  y: number;
}

const centres = new WeakMap<Point, Token>();

/** A placed token with nothing to draw: it can only be selected and targeted. */
export class Token {
  readonly document: TokenDocument;
  controlled = false;

  constructor(document: TokenDocument) {
    this.document = document;
  }

  get id(): string {
    return this.document.id;
  }
  get name(): string {
    return this.document.name;
  }
  get actor(): Actor | null {
    return this.document.actor;
  }
  get isOwner(): boolean {
    return this.document.isOwner;
  }
  get visible(): boolean {
    return game.user.isGM || !this.document.hidden;
  }
  get center(): Point {
    const centre = { x: Number(this.document._source.x), y: Number(this.document._source.y) };
    centres.set(centre, this);
    return centre;
  }
  get isTargeted(): boolean {
    return game.user.targets.has(this);
  }

  control({ releaseOthers = true }: { releaseOthers?: boolean } = {}): boolean {
    if (!this.isOwner) return false;
    if (releaseOthers) for (const other of canvas.tokens.controlled) other.release();
    this.controlled = true;
    Hooks.callAll("controlToken", this, true);
    return true;
  }

  release(): boolean {
    this.controlled = false;
    Hooks.callAll("controlToken", this, false);
    return true;
  }

  setTarget(targeted = true, { releaseOthers = true }: { releaseOthers?: boolean } = {}): void {
    const { targets } = game.user;
    if (releaseOthers) for (const other of [...targets]) other.setTarget(false, { releaseOthers: false });
    if (targeted) targets.add(this);
    else targets.delete(this);
    Hooks.callAll("targetToken", game.user, this, targeted);
  }
}

export const canvas = {
  initialized: true,
  get ready(): boolean {
    return canvas.scene !== null;
  },
  get scene(): Scene | null {
    return game.scenes.current ?? null;
  },
  interface: {
    async createScrollingText(origin: Point, text: string, { fill = "" }: { fill?: string } = {}): Promise<void> {
      const token = centres.get(origin);
      if (!token) throw new Error("The playground floats text only over a token's center");
      client.extension.floatText?.(token.id, text, fill);
    },
  },
  tokens: {
    get placeables(): Token[] {
      return canvas.scene?.tokens.map((token) => token.object) ?? [];
    },
    get controlled(): Token[] {
      return canvas.tokens.placeables.filter((token) => token.controlled);
    },
    get(id: string): Token | undefined {
      return canvas.scene?.tokens.get(id)?.object;
    },
  },
};
