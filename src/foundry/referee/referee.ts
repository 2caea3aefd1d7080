import { reasonOf, warn } from "../notify.ts";
import { refuse, RulesError } from "../../engine/rules-error.ts";
import type { Text } from "../../engine/text.ts";
import { watchWriters } from "./clearance.ts";
import { isId, parseCommand } from "./command.ts";
import { Connection } from "./connection.ts";
import { unsettledCards, watchCards } from "../chat/open-cards.ts";
import { NoLongerReferee } from "./no-longer-referee.ts";
import { refereeOf, type Message } from "../chat/seats.ts";
import { emit, listen } from "./socket.ts";
import { Tabs } from "./tabs.ts";

/** The referee's answer to a command. */
export interface Reply {
  id: string;
  refusal?: Text;
}

const REMEMBERED_REPLIES = 1000;

type Work = typeof import("./referee-work.ts");

const loadWork = (): Promise<Work> => import("./referee-work.ts");

/** Carries out commands and effects, one at a time, for the cards that this client is the referee of. */
export class Referee {
  readonly #connection: Connection = new Connection({
    agrees: async () => (await loadWork()).agreesWithServer(),
    onChange: () => {
      this.#tabs.introduce();
      this.#sweep();
    },
  });
  readonly #tabs = new Tabs({ isFit: () => !this.#connection.outOfDate, onTakeOver: () => this.#sweep() });
  readonly #replies = new Map<string, Promise<Reply | undefined>>();
  readonly #queued = new Set<Message>();
  readonly #onReply: (reply: Reply) => void;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(onReply: (reply: Reply) => void) {
    this.#onReply = onReply;
    if (game.user.isGM) void loadWork();
    listen("command", (command, sender) => void this.receive(command, sender));
    watchWriters();
    watchCards((message) => void this.#settle(message));
    Hooks.on("userConnected", () => this.#sweep());
    this.#sweep();
  }

  async receive(payload: Record<string, unknown>, sender: User.Implementation): Promise<void> {
    const { id, card } = payload;
    const message = game.messages.get(isId(card) ? card : "");
    if (!isId(id) || !(await this.#isMine(message))) return;
    // A command that is sent again gets the first answer, so that one refused is not carried out after all.
    const key = `${sender.id} ${id}`;
    const answering =
      this.#replies.get(key) ??
      this.#answer(id, message, (guard, { handleCommand }) => handleCommand(parseCommand(payload), sender, guard));
    this.#replies.set(key, answering);
    if (this.#replies.size > REMEMBERED_REPLIES) this.#replies.delete(this.#replies.keys().next().value ?? "");
    const reply = await answering;
    if (!reply) return void this.#replies.delete(key);
    emit("reply", reply);
    this.#onReply(reply);
  }

  async #isMine(message: Message | undefined): Promise<boolean> {
    return this.#connection.knowsReferee && refereeOf(message)?.isSelf === true && (await this.#tabs.leads());
  }

  /** Runs a job after those before it. Gives no reply if another referee has taken over by then. */
  #answer(
    id: string,
    message: Message | undefined,
    job: (guard: () => void, work: Work) => Promise<unknown>,
  ): Promise<Reply | undefined> {
    const carryOut = async (isUp: () => boolean): Promise<void> => {
      const guard = (): void => {
        const fit = isUp() && !this.#connection.outOfDate;
        if (!fit || !refereeOf(message)?.isSelf || !this.#tabs.leading) throw new NoLongerReferee();
      };
      const work = await loadWork();
      if (!(await this.#connection.isCurrent())) refuse("connection.outOfDate", { user: game.user.name });
      guard();
      await job(guard, work);
    };
    const run = async (): Promise<Reply | undefined> => {
      try {
        await this.#connection.whileUp(carryOut);
        return { id };
      } catch (error) {
        if (error instanceof NoLongerReferee) return undefined;
        if (!(error instanceof RulesError)) console.error(error);
        return { id, refusal: reasonOf(error) };
      }
    };
    const answer = this.#queue.then(run);
    this.#queue = answer;
    return answer;
  }

  async #settle(message: Message): Promise<void> {
    if (this.#queued.has(message) || !(await this.#isMine(message))) return;
    this.#queued.add(message);
    const reply = await this.#answer("", message, async (guard, { settle }) => {
      this.#queued.delete(message);
      if (game.messages.has(message.id ?? "")) await settle(message, { guard });
    });
    if (!reply) this.#queued.delete(message);
    if (!reply?.refusal) return;
    if (message.isContentVisible) warn(reply.refusal);
    if (!message.blind && !message.isAuthor) emit("trouble", { to: message.author?.id, refusal: reply.refusal });
  }

  #sweep(): void {
    for (const message of unsettledCards()) void this.#settle(message);
  }
}
