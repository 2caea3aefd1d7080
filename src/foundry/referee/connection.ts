import { t } from "../words.ts";
import { agreesWithServer } from "./agrees-with-server.ts";
import { NoLongerReferee } from "./no-longer-referee.ts";
import { emit, listen } from "./socket.ts";

/**
 * This tab's connection to the server. Foundry reconnects by itself, but never sends again what a tab missed meanwhile
 * (Foundry issue 10562). A referee that worked from such a copy would overwrite the changes that it had not seen.
 */
export class Connection {
  readonly #onChange: () => void;
  readonly #onDrop = new Set<() => void>();
  #online = true;
  #outOfDate = false;
  #missedAGM = false;
  #check: Promise<void> | undefined = Promise.resolve();

  /** `onChange` is called when the connection is back, and when this tab turns out to be out of date. */
  constructor(onChange: () => void) {
    this.#onChange = onChange;
    game.socket.on("disconnect", () => {
      this.#online = false;
      this.#check = undefined;
      for (const stop of this.#onDrop) stop();
      this.#onDrop.clear();
    });
    game.socket.on("connect", () => {
      if (this.#online) return;
      this.#online = true;
      onChange();
      // The check downloads the world again, so other users put it off until they first have to referee.
      if (game.users.activeGM?.isSelf) void this.isCurrent();
    });
    // Another GM may have joined while this tab was offline, and be the referee now. After reconnecting, a tab asks
    // with "rollCall", and the active GM answers "present". If this tab lists that GM as offline, it missed them.
    listen("rollCall", () => game.users.activeGM?.isSelf && emit("present", {}));
    listen("present", (_payload, sender) => {
      if (!sender.isGM || sender.active) return;
      this.#missedAGM = true;
      this.#markOutOfDate();
    });
  }

  /** Whether this tab's list of who is online can be trusted to say who the referee is. */
  get knowsReferee(): boolean {
    return this.#online && !this.#missedAGM;
  }

  /** Whether this tab is known to have missed an update. It stays so until the page is reloaded. */
  get outOfDate(): boolean {
    return this.#outOfDate;
  }

  /** Whether this tab's copy of the world is safe to referee from. It asks the server once after each reconnection. */
  async isCurrent(): Promise<boolean> {
    if (!this.#outOfDate) await (this.#check ??= this.#compareWithServer());
    return !this.#outOfDate;
  }

  /** Runs a job, and throws `NoLongerReferee` if the connection drops. A write in flight would otherwise hang for ever. */
  whileConnected<T>(job: (isConnected: () => boolean) => Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      const stop = (): void => reject(new NoLongerReferee());
      if (!this.#online) return stop();
      this.#onDrop.add(stop);
      void job(() => this.#onDrop.has(stop))
        .then(resolve, reject)
        .finally(() => this.#onDrop.delete(stop));
    });
  }

  async #compareWithServer(): Promise<void> {
    emit("rollCall", {});
    const agrees = await this.whileConnected(agreesWithServer).catch((error: unknown) => {
      // The connection dropped again. There will be another check when it is back.
      if (error instanceof NoLongerReferee) return true;
      console.warn(error);
      return false;
    });
    if (!agrees) this.#markOutOfDate();
  }

  #markOutOfDate(): void {
    if (this.#outOfDate) return;
    this.#outOfDate = true;
    ui.notifications?.warn(t("connection.reload"), { permanent: true, console: false });
    this.#onChange();
  }
}
