import { emit, listen } from "./socket.ts";

const SETTLING_MS = 250;
const SILENCE_MS = 2000;

interface TabReferee {
  /** Whether this tab is able to referee. One that is not gives way to any other. */
  isFit(): boolean;
  onTakeOver(): void;
}

/**
 * Chooses one of a user's tabs to referee: the oldest that still answers. Foundry runs socket handlers and hooks in
 * every tab, and Web Locks would reach neither another device nor a server on plain HTTP.
 *
 * Age is told by the order of greetings, not by a clock, so an answer that comes late still settles it.
 */
export class Tabs {
  readonly #id = foundry.utils.randomID();
  readonly #elders = new Set<string>();
  /** The tabs that said hello while this one was listening. */
  readonly #greeted = new Set<string>();
  readonly #answers = new Set<() => void>();
  readonly #referee: TabReferee;
  #introduced = Promise.resolve();
  #settled = false;
  #tookOver = false;

  constructor(referee: TabReferee) {
    this.#referee = referee;
    listen("tab", (message, sender) => sender.isSelf && this.#hear(message));
    this.introduce();
  }

  /** Joins as the youngest tab: on opening, and again after an absence in which another may have taken over. */
  introduce(): void {
    this.#elders.clear();
    this.#greeted.clear();
    this.#settled = this.#tookOver = false;
    this.#say("hello");
    this.#introduced = new Promise((resolve) => {
      setTimeout(() => {
        this.#settled = true;
        resolve();
      }, SETTLING_MS);
    });
  }

  /** No older tab is known of. */
  get leading(): boolean {
    return this.#settled && !this.#elders.size;
  }

  /** Whether this tab referees, once it has made sure that any older one is still there. */
  async leads(): Promise<boolean> {
    await this.#introduced;
    if (this.leading) return true;
    if (await this.#elderAnswers()) return false;
    if (this.leading) return true;
    this.#elders.clear();
    this.#tookOver = true;
    this.#say("takeOver");
    this.#referee.onTakeOver();
    return true;
  }

  #say(says: string, to?: string): void {
    emit("tab", { says, tab: this.#id, to });
  }

  #elderAnswers(): Promise<boolean> {
    return new Promise((resolve) => {
      const answered = (): void => resolve(true);
      this.#answers.add(answered);
      this.#say("anyone");
      setTimeout(() => {
        this.#answers.delete(answered);
        resolve(false);
      }, SILENCE_MS);
    });
  }

  #hear({ says, tab, to }: Record<string, unknown>): void {
    if (typeof tab !== "string") return;
    if (!this.#referee.isFit()) {
      this.#elders.add(tab);
      if (says === "here") this.#answered();
      return;
    }
    if (says === "hello") {
      this.#greeted.add(tab);
      this.#say("welcome", tab);
      if (this.#elders.delete(tab) && this.leading) this.#referee.onTakeOver();
    }
    // Two tabs that open together greet each other, and the lower id counts as the older.
    const older = says === "welcome" && to === this.#id && (!this.#greeted.has(tab) || tab < this.#id);
    if ((older && !this.#tookOver) || says === "takeOver") this.#elders.add(tab);
    if (says === "anyone") this.#say("here");
    if (says === "here" && this.#elders.has(tab)) this.#answered();
  }

  #answered(): void {
    for (const answered of this.#answers) answered();
  }
}
