import { snapshotOf } from "../data/snapshot-of.ts";
import type { Card } from "../../engine/card/card.ts";
import type { Work } from "../../engine/card/derive.ts";
import { planBatch, type Receipt } from "../../engine/card/batch.ts";
import { reverse } from "../../engine/change.ts";
import type { ActorSnapshot } from "../../engine/actor-snapshot.ts";
import { placeWork, type PlacedWork } from "./placed-work.ts";
import { receiptsOn, writeChanges, writeDefeat, writeStates, type Holder } from "./write-receipt.ts";

/** One round of one card: the work that brings the world into line with it. */
export class Batch {
  readonly #id: string;
  readonly #number: number;
  readonly #placed: PlacedWork;
  readonly #actors: Actor.Implementation[];

  constructor(id: string, card: Card, work: Work) {
    this.#id = id;
    this.#number = card.round;
    this.#placed = placeWork(id, work, (actor) => this.#written(actor));
    this.#actors = this.#placed.actors;
  }

  /** Some document already holds a receipt of this round. */
  get begun(): boolean {
    return this.#actors.some((actor) => this.#written(actor).length > 0);
  }

  /** Throws if the rules refuse any of the work, before anything is written. */
  check(): void {
    for (const actor of this.#actors) this.#plan(actor, snapshotOf(actor));
  }

  /** Writes each document that has no receipt yet. `beforeWrite` may throw to stop. */
  async carryOut(beforeWrite: () => void): Promise<Receipt[]> {
    const all: Receipt[] = [];
    for (const actor of this.#actors) {
      const snapshot = snapshotOf(actor);
      const written = this.#written(actor);
      for (const receipt of this.#plan(actor, snapshot)) {
        const holder = this.#holder(actor, receipt);
        all.push(receipt);
        if (!holder || !receipt.made.length) continue;
        beforeWrite();
        if (!written.includes(receipt)) await writeChanges(holder, snapshot, receipt.made, this.#id, receipt);
        await writeStates(actor, receipt.made);
        await writeDefeat(actor, receipt.made);
      }
    }
    return this.#placed.forCard(all);
  }

  /** Takes back whatever part of the round was written, with its receipts, as if it had never begun. */
  async rollBack(): Promise<void> {
    for (const actor of this.#actors) {
      for (const receipt of this.#written(actor)) {
        const snapshot = snapshotOf(actor);
        const changes = receipt.made.toReversed().flatMap((change) => reverse(snapshot, change));
        const holder = this.#holder(actor, receipt);
        await writeStates(actor, changes);
        if (holder) await writeChanges(holder, snapshot, changes, this.#id);
        await writeDefeat(actor, changes);
      }
    }
  }

  #plan(actor: Actor.Implementation, snapshot: ActorSnapshot): Receipt[] {
    return planBatch(this.#id, this.#number, this.#placed.work, snapshot, this.#written(actor));
  }

  #written(actor: Actor.Implementation): Receipt[] {
    const receipts = [actor, ...actor.items].flatMap(receiptsOn);
    return receipts.filter(({ card, round }) => card === this.#id && round === this.#number);
  }

  #holder(actor: Actor.Implementation, { item }: Receipt): Holder | undefined {
    return item ? actor.items.get(item) : actor;
  }
}
