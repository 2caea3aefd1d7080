import type { Data, DocumentName } from "../../protocol";
import type { DocumentCollection } from "../collections";
import { CONFIG } from "../config";
import { Roll } from "../dice/roll";
import { game } from "../game";
import { inUsersMode } from "../message-modes";
import type { Actor } from "./actor";
import { ChatMessage } from "./chat-message";
import { Document } from "./document";
import type { TokenDocument } from "./token";

export class Combatant extends Document {
  static override documentName: DocumentName = "Combatant";
  declare actorId: string | null;
  declare tokenId: string | null;
  declare sceneId: string | null;
  declare initiative: number | null;

  get token(): TokenDocument | null {
    return game.scenes.get(this.sceneId ?? "")?.tokens.get(this.tokenId ?? "") ?? null;
  }
  get actor(): Actor | null {
    return this.token?.actor ?? game.actors.get(this.actorId ?? "") ?? null;
  }

  getInitiativeRoll(formula?: string): Roll {
    return new (CONFIG.Dice.rolls[0] ?? Roll)(
      formula ?? this._getInitiativeFormula(),
      this.actor?.getRollData() as Data | undefined,
    );
  }

  _getInitiativeFormula(): string {
    const { initiative } = game.system;
    if (typeof initiative !== "string") throw new Error("The system has no initiative formula");
    return initiative;
  }
}

export class Combat extends Document {
  static override documentName: DocumentName = "Combat";
  declare combatants: DocumentCollection<Combatant>;
  declare round: number;
  declare turn: number | null;

  /** Highest first, then those who have not rolled. Ties go by id. */
  get turns(): Combatant[] {
    const score = ({ initiative }: Combatant): number => initiative ?? -Infinity;
    return this.combatants.contents.sort((a, b) => score(b) - score(a) || (a.id > b.id ? 1 : -1));
  }
  get combatant(): Combatant | undefined {
    return this.turn === null ? undefined : this.turns[this.turn];
  }
  get started(): boolean {
    return this.round > 0;
  }

  async startCombat(): Promise<this> {
    await this.update({ round: 1, turn: 0 });
    return this;
  }

  async nextTurn(): Promise<this> {
    const turn = (this.turn ?? -1) + 1;
    await this.update(turn < this.combatants.size ? { turn } : { round: this.round + 1, turn: 0 });
    return this;
  }

  /** Passes over the combatants that the user does not own. */
  async rollInitiative(ids: string | string[]): Promise<this> {
    for (const id of [ids].flat()) {
      const combatant = this.combatants.get(id);
      if (!combatant?.isOwner) continue;
      const roll = await combatant.getInitiativeRoll().evaluate();
      await combatant.update({ initiative: roll.total });
      const { actor, token } = combatant;
      const speaker = { scene: combatant.sceneId, token: token?.id, actor: actor?.id, alias: (token ?? actor)?.name };
      const message = { speaker, flavor: "Initiative", content: String(roll.total), rolls: [roll] };
      await ChatMessage.implementation.create(message, inUsersMode());
    }
    return this;
  }
}
