import { cardOf } from "../data/card-data.ts";
import { warn } from "../notify.ts";
import { refuse, refuseWith } from "../../engine/rules-error.ts";
import type { Text } from "../../engine/text.ts";
import type { Request } from "./command.ts";
import { Referee, type Reply } from "./referee.ts";
import { warnOfLinkedTokens } from "./route-work.ts";
import { refereeOf, type Message } from "../chat/seats.ts";
import { emit, listen } from "./socket.ts";

const RESEND_MS = 3000;
const ATTEMPTS = 8;

/** The commands that this tab is waiting on, by id. Calling `finish` with no reply has the command sent again. */
const pending = new Map<string, { message: Message; finish(reply?: Reply): void }>();
let referee: Referee | undefined;

/** Makes this tab ready to referee, and to hear the referee's replies. */
export function startReferee(): void {
  referee = new Referee((reply) => pending.get(reply.id)?.finish(reply));
  listen("reply", ({ id, refusal }, sender) => {
    const waiting = pending.get(String(id));
    const mayBeReferee = sender.isGM || sender === waiting?.message.author;
    if (mayBeReferee) waiting?.finish({ id: String(id), ...(refusal ? { refusal: refusal as Text } : {}) });
  });
  // The user who left may have been the referee, so ask again at once.
  Hooks.on("userConnected", (_user, connected) => {
    if (!connected) for (const waiting of pending.values()) waiting.finish();
  });
  // The referee could not apply the effects of one of this user's rolls.
  listen("trouble", ({ to, refusal }, sender) => {
    if (sender.isGM && to === game.user.id) warn(refusal as Text);
  });
}

/** Sends a command once, and returns the reply, or nothing if none comes in time. */
function attempt(message: Message, command: Request & { id: string }): Promise<Reply | undefined> {
  return new Promise((resolve) => {
    const timer = setTimeout(() => resolve(undefined), RESEND_MS);
    const finish = (reply?: Reply): void => {
      clearTimeout(timer);
      resolve(reply);
    };
    pending.set(command.id, { message, finish });
    const payload = { ...command, card: message.id };
    // The socket does not echo, and this tab may be the referee.
    emit("command", payload);
    void referee?.receive(payload, game.user);
  });
}

/** Sends a request to a card's referee, and again while no reply comes. Throws the reason if it is refused. */
export async function send(message: Message, request: Request, id: string = foundry.utils.randomID()): Promise<void> {
  const before = cardOf(message);
  try {
    for (let tries = 0; tries < ATTEMPTS; tries++) {
      if (!game.messages.has(message.id ?? "")) refuse("refusal.noCard");
      if (!refereeOf(message)) refuse("refusal.noReferee");
      const reply = await attempt(message, { ...request, id });
      if (reply) return reply.refusal ? refuseWith(reply.refusal) : warnOfLinkedTokens(before, cardOf(message));
    }
    refuse("refusal.noAnswer");
  } finally {
    pending.delete(id);
  }
}
