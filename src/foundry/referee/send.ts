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

interface Pending {
  message: Message;
  /** How many times the command has been sent since the referee last gave a sign of life. */
  tries: number;
  /** With no reply, this has the command sent again. */
  finish?(reply?: Reply): void;
}

/** The commands that this tab is waiting on, by id. */
const pending = new Map<string, Pending>();
let referee: Referee | undefined;

/** The command that a message is about, if its sender could be that card's referee. */
function pendingFor(id: unknown, sender: User.Implementation): Pending | undefined {
  const waiting = pending.get(String(id));
  return sender.isGM || sender === waiting?.message.author ? waiting : undefined;
}

function keepWaiting(id: unknown, sender: User.Implementation = game.user): void {
  const waiting = pendingFor(id, sender);
  if (waiting) waiting.tries = 0;
}

/** Makes this tab ready to referee, and to hear the referee's replies. */
export function startReferee(): void {
  referee = new Referee((reply) => pending.get(reply.id)?.finish?.(reply), keepWaiting);
  listen("reply", ({ id, refusal }, sender) => {
    pendingFor(id, sender)?.finish?.({ id: String(id), ...(refusal ? { refusal: refusal as Text } : {}) });
  });
  listen("working", ({ id }, sender) => keepWaiting(id, sender));
  // The user who left may have been the referee, so ask again at once.
  Hooks.on("userConnected", (_user, connected) => {
    if (!connected) for (const waiting of pending.values()) waiting.finish?.();
  });
  // The referee could not apply the effects of one of this user's rolls.
  listen("trouble", ({ to, refusal }, sender) => {
    if (sender.isGM && to === game.user.id) warn(refusal as Text);
  });
}

/** Sends a command once, and returns the reply, or nothing if none comes in time. */
function attempt(waiting: Pending, command: Request & { id: string }): Promise<Reply | undefined> {
  return new Promise((resolve) => {
    const timer = setTimeout(() => resolve(undefined), RESEND_MS);
    waiting.finish = (reply) => {
      clearTimeout(timer);
      resolve(reply);
    };
    const payload = { ...command, card: waiting.message.id };
    // The socket does not echo, and this tab may be the referee.
    emit("command", payload);
    void referee?.receive(payload, game.user);
  });
}

/** Sends a request to a card's referee, and again while no reply comes. Throws the reason if it is refused. */
export async function send(message: Message, request: Request, id: string = foundry.utils.randomID()): Promise<void> {
  const before = cardOf(message);
  const waiting: Pending = { message, tries: 0 };
  pending.set(id, waiting);
  try {
    while (waiting.tries++ < ATTEMPTS) {
      if (!game.messages.has(message.id ?? "")) refuse("refusal.noCard");
      if (!refereeOf(message)) refuse("refusal.noReferee");
      const reply = await attempt(waiting, { ...request, id });
      if (reply) return reply.refusal ? refuseWith(reply.refusal) : warnOfLinkedTokens(before, cardOf(message));
    }
    refuse("refusal.noAnswer");
  } finally {
    pending.delete(id);
  }
}
