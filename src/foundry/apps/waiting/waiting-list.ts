import { askingCards, unsettledCards } from "../../chat/open-cards.ts";
import type { Message } from "../../chat/seats.ts";
import { currentWorld } from "../../data/snapshot-of.ts";
import type { World } from "../../../engine/world.ts";
import { readWaiting, type Waiting } from "./read-waiting.ts";

/** How many cards follow every small change to an actor. Older ones follow changes of owner and of party. */
const MOST_WATCHED = 10;

interface Row {
  /** Sorts as text, oldest first. */
  order: string;
  entries: Waiting[];
}

/** What is waiting for the current user. It reads a card again only when told that the card is stale. */
export class WaitingList {
  readonly ids = new Set<string>();
  readonly #rows: Row[] = [];
  readonly #rowOf = new Map<Message, Row>();
  readonly #stale = new Set<Message>();
  /** The latest cards whose offers looked at the world. */
  readonly #watched = new Set<Message>();
  /** Cards that have listed something whose moment can pass, or come back. They follow every change, however old. */
  readonly #passing = new Set<Message>();

  cardChanged(message: Message): void {
    this.#passing.delete(message);
    for (const each of [message, ...this.#passing]) this.#stale.add(each);
  }

  actorChanged(): void {
    for (const message of [...this.#watched, ...this.#passing]) this.#stale.add(message);
  }

  /** Any open card may now be somebody else's to answer. */
  tableChanged(): void {
    for (const message of [...askingCards(), ...unsettledCards()]) this.#stale.add(message);
  }

  /** Reads the stale cards. Gives the ids that have gone, or nothing if the list is as it was. */
  refresh(): string[] | undefined {
    const world = currentWorld();
    let gone: string[] | undefined;
    for (const message of this.#stale) {
      const before = this.#rowOf.get(message)?.entries ?? [];
      const entries = this.#read(message, world);
      if (entries.some(({ passes }) => passes)) this.#passing.add(message);
      if (JSON.stringify(entries) === JSON.stringify(before)) continue;
      for (const { id } of before) this.ids.delete(id);
      for (const { id } of entries) this.ids.add(id);
      this.#place(message, entries);
      (gone ??= []).push(...before.flatMap(({ id }) => (this.ids.has(id) ? [] : id)));
    }
    this.#stale.clear();
    return gone;
  }

  /** The first `most` entries that pass a test, newest card first. */
  newest(most: number, test: (entry: Waiting) => boolean): Waiting[] {
    const found: Waiting[] = [];
    for (let at = this.#rows.length; at-- && found.length < most;) {
      found.push(...(this.#rows[at]?.entries.filter(test) ?? []));
    }
    return found.slice(0, most);
  }

  #read(message: Message, world: World): Waiting[] {
    const watched = this.#watched;
    watched.delete(message);
    const watching = new Proxy(world, {
      get(_world, key: keyof World): unknown {
        watched.add(message);
        if (watched.size > MOST_WATCHED)
          watched.delete([...watched].sort((a, b) => a.timestamp - b.timestamp)[0] ?? message);
        return world[key];
      },
    });
    try {
      return game.messages.has(message.id ?? "") ? readWaiting(message, watching) : [];
    } catch {
      // A card that cannot be read asks nothing, and says so when it is drawn.
      return [];
    }
  }

  #place(message: Message, entries: Waiting[]): void {
    const before = this.#rowOf.get(message);
    const row = { order: before?.order ?? String(message.timestamp).padStart(16) + message.id, entries };
    let [low, high] = [0, this.#rows.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.#rows[middle] as Row).order < row.order) low = middle + 1;
      else high = middle;
    }
    this.#rows.splice(low, before ? 1 : 0, ...(entries.length ? [row] : []));
    if (entries.length) this.#rowOf.set(message, row);
    else this.#rowOf.delete(message);
  }
}
