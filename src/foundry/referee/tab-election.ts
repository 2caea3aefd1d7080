import { emit, listen } from "./socket.ts";

/** How long a new tab listens for older ones before it may referee. */
const LISTEN_MS = 250;
/** How long an older tab has to answer before it counts as closed. */
const TIMEOUT_MS = 2000;

type Word = "hello" | "welcome" | "anyone" | "here" | "takeOver";

interface Candidate {
  /** A tab that cannot referee lets any other tab lead. */
  canReferee(): boolean;
  onTakeOver(): void;
}

/**
 * Chooses which of one user's tabs is the referee: the oldest that still answers. Foundry runs socket handlers and
 * hooks in every tab, so a GM with two tabs would otherwise apply each effect twice. Web Locks would not do, as they
 * reach neither a second device nor a server on plain HTTP.
 *
 * A new tab says "hello", and each tab that is already open answers "welcome", which shows that it is older. No clocks
 * are compared, so even a late answer gives the right order. Before it leaves a job to an older tab, a younger one
 * asks "anyone". If none answers "here", it says "takeOver" and leads.
 */
export class TabElection {
  readonly #id = foundry.utils.randomID();
  readonly #olderTabs = new Set<string>();
  /** The tabs whose "hello" this one has heard. */
  readonly #heardHello = new Set<string>();
  readonly #onOlderTabAnswer = new Set<() => void>();
  readonly #candidate: Candidate;
  #listening = Promise.resolve();
  #hasListened = false;
  #tookOver = false;

  constructor(candidate: Candidate) {
    this.#candidate = candidate;
    listen("tab", (message, sender) => sender.isSelf && this.#hear(message));
    this.join();
  }

  /** Joins as the youngest tab: on opening, and again after a lost connection, when another may have taken over. */
  join(): void {
    this.#olderTabs.clear();
    this.#heardHello.clear();
    this.#hasListened = this.#tookOver = false;
    this.#say("hello");
    this.#listening = new Promise((resolve) => {
      setTimeout(() => {
        this.#hasListened = true;
        resolve();
      }, LISTEN_MS);
    });
  }

  /** Whether this tab leads, by what it has heard so far. */
  get isLeader(): boolean {
    return this.#hasListened && !this.#olderTabs.size;
  }

  /** Whether this tab leads. If it knows of older ones, it asks whether they are still open, and takes over if not. */
  async confirmLeader(): Promise<boolean> {
    await this.#listening;
    if (this.isLeader) return true;
    if (await this.#olderTabAnswers()) return false;
    // Another call may have taken over while this one waited.
    if (this.isLeader) return true;
    this.#olderTabs.clear();
    this.#tookOver = true;
    this.#say("takeOver");
    this.#candidate.onTakeOver();
    return true;
  }

  #say(says: Word, to?: string): void {
    emit("tab", { says, tab: this.#id, to });
  }

  #olderTabAnswers(): Promise<boolean> {
    return new Promise((resolve) => {
      const answered = (): void => resolve(true);
      this.#onOlderTabAnswer.add(answered);
      this.#say("anyone");
      setTimeout(() => {
        this.#onOlderTabAnswer.delete(answered);
        resolve(false);
      }, TIMEOUT_MS);
    });
  }

  #hear({ says, tab, to }: Record<string, unknown>): void {
    if (typeof tab !== "string") return;
    if (!this.#candidate.canReferee()) {
      this.#olderTabs.add(tab);
      if (says === "here") this.#noteAnswer();
      return;
    }
    if (says === "hello") {
      this.#heardHello.add(tab);
      this.#say("welcome", tab);
      // An older tab that says hello again has reconnected, and is now the youngest.
      if (this.#olderTabs.delete(tab) && this.isLeader) this.#candidate.onTakeOver();
    }
    // Two tabs that open together welcome each other. The one with the lower id then counts as the older.
    const isOlder = says === "welcome" && to === this.#id && (!this.#heardHello.has(tab) || tab < this.#id);
    if ((isOlder && !this.#tookOver) || says === "takeOver") this.#olderTabs.add(tab);
    if (says === "anyone") this.#say("here");
    if (says === "here" && this.#olderTabs.has(tab)) this.#noteAnswer();
  }

  #noteAnswer(): void {
    for (const answered of this.#onOlderTabAnswer) answered();
  }
}
