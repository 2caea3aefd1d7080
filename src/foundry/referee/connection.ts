import { t } from "../words.ts";
import { NoLongerReferee } from "./no-longer-referee.ts";
import { emit, listen } from "./socket.ts";

interface Watcher {
  /** Asks the server whether this tab's copy of the world is still the same as its own. */
  agrees(): Promise<boolean>;
  /** The connection is back, or this tab has turned out to be out of date. */
  onChange(): void;
}

/**
 * This tab's connection to the server. Foundry reconnects by itself, but never sends again what a tab missed meanwhile
 * (Foundry issue 10562). A referee that worked from such a copy would overwrite the changes that it had not seen.
 */
export class Connection {
  readonly #watcher: Watcher;
  readonly #onDrop = new Set<() => void>();
  #online = true;
  #outOfDate = false;
  #replaced = false;
  #check: Promise<void> | undefined = Promise.resolve();

  constructor(watcher: Watcher) {
    this.#watcher = watcher;
    game.socket.on("disconnect", () => {
      this.#online = false;
      this.#check = undefined;
      for (const stop of this.#onDrop) stop();
      this.#onDrop.clear();
    });
    game.socket.on("connect", () => {
      if (this.#online) return;
      this.#online = true;
      watcher.onChange();
      // Reading the world again is costly, so anyone else does it only when they first have to referee.
      if (game.users.activeGM?.isSelf) void this.isCurrent();
    });
    // A GM who joined unseen may be the referee now.
    listen("rollCall", () => game.users.activeGM?.isSelf && emit("present", {}));
    listen("present", (_payload, sender) => {
      if (!sender.isGM || sender.active) return;
      this.#replaced = true;
      this.#fallBehind();
    });
  }

  /** Whether this tab can tell who the referee is, and so whether a command is its own to answer. */
  get knowsReferee(): boolean {
    return this.#online && !this.#replaced;
  }

  /** This tab is known to have missed something. Only a reload mends that. */
  get outOfDate(): boolean {
    return this.#outOfDate;
  }

  /** Whether this tab has missed nothing that the referee reads. It asks the server once after each reconnection. */
  async isCurrent(): Promise<boolean> {
    if (!this.#outOfDate) await (this.#check ??= this.#compare());
    return !this.#outOfDate;
  }

  /** Runs a job, and throws `NoLongerReferee` if the connection drops first: a write that was under way is never answered. */
  whileUp<T>(job: (isUp: () => boolean) => Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      const stop = (): void => reject(new NoLongerReferee());
      if (!this.#online) return stop();
      this.#onDrop.add(stop);
      void job(() => this.#onDrop.has(stop))
        .then(resolve, reject)
        .finally(() => this.#onDrop.delete(stop));
    });
  }

  async #compare(): Promise<void> {
    emit("rollCall", {});
    const agrees = await this.whileUp(() => this.#watcher.agrees()).catch((error: unknown) => {
      // If the connection has dropped again, the next one is checked in its turn.
      if (error instanceof NoLongerReferee) return true;
      console.warn(error);
      return false;
    });
    if (!agrees) this.#fallBehind();
  }

  #fallBehind(): void {
    if (this.#outOfDate) return;
    this.#outOfDate = true;
    ui.notifications?.warn(t("connection.reload"), { permanent: true, console: false });
    this.#watcher.onChange();
  }
}
