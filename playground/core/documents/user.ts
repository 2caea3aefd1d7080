import type { DocumentName } from "../../protocol";
import type { Token } from "../canvas";
import { CONST } from "../constants";
import { game } from "../game";
import { withOwnOperators } from "../operators";
import type { Actor } from "./actor";
import { Document } from "./document";
import type { Macro } from "./simple-documents";

const HOTBAR_SLOTS = Array.from({ length: 50 }, (_, index) => index + 1);

export class User extends Document {
  static override documentName: DocumentName = "User";
  declare role: number;
  declare hotbar: Record<string, string>;
  active = false;
  /** Known only for this client's own user. */
  readonly targets = new Set<Token>();

  get isGM(): boolean {
    return this.role >= CONST.USER_ROLES.ASSISTANT;
  }
  get isSelf(): boolean {
    return this.id === game.userId;
  }
  get isActiveGM(): boolean {
    return game.users.activeGM === this;
  }
  get character(): Actor | null {
    return game.actors.get(String(this._source.character)) ?? null;
  }

  async assignHotbarMacro(
    macro: Macro | null,
    slot?: number | string | null,
    { fromSlot }: { fromSlot?: number } = {},
  ): Promise<this | undefined> {
    const hotbar = new Map(Object.entries(this.hotbar));
    const chosen = Number(slot ?? HOTBAR_SLOTS.find((free) => !hotbar.has(String(free))));
    if (!HOTBAR_SLOTS.includes(chosen)) throw new Error("Invalid Hotbar slot requested");
    if (fromSlot) hotbar.delete(String(fromSlot));
    if (macro) hotbar.set(String(chosen), macro.id);
    else hotbar.delete(String(chosen));
    return this.update(withOwnOperators({ "==hotbar": Object.fromEntries(hotbar) }));
  }
}
