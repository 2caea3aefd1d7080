import { warn } from "../notify.ts";
import { refuse, refuseWith } from "../../engine/rules-error.ts";
import type { Text } from "../../engine/text.ts";
import type { Request } from "./command.ts";
import { Referee, type Reply } from "./referee.ts";
import { refereeOf, type Message } from "../chat/seats.ts";
import { emit, listen } from "./socket.ts";

const RESEND_MS = 3000;
const ATTEMPTS = 8;

const awaited = new Map<string, { message: Message; hear(reply?: Reply): void }>();
let referee: Referee | undefined;

export function startReferee(): void {
  referee = new Referee((reply) => awaited.get(reply.id)?.hear(reply));
  listen("reply", (reply, sender) => {
    const waiting = awaited.get(String(reply.id));
    if (sender.isGM || sender === waiting?.message.author) waiting?.hear(reply as unknown as Reply);
  });
  // The user who left may have been the referee, so ask again at once.
  Hooks.on("userConnected", (_user, connected) => {
    if (!connected) for (const waiting of awaited.values()) waiting.hear();
  });
  listen("trouble", ({ to, refusal }, sender) => {
    if (sender.isGM && to === game.user.id) warn(refusal as Text);
  });
}

function attempt(message: Message, command: Request & { id: string }): Promise<Reply | undefined> {
  return new Promise((resolve) => {
    const timer = setTimeout(() => resolve(undefined), RESEND_MS);
    const hear = (reply?: Reply): void => {
      clearTimeout(timer);
      resolve(reply);
    };
    awaited.set(command.id, { message, hear });
    const payload = { ...command, card: message.id };
    // The socket does not echo, and this tab may be the referee.
    emit("command", payload);
    void referee?.receive(payload, game.user);
  });
}

/** Asks a card's referee for something, again if no answer comes, and throws the reason if it is refused. */
export async function send(message: Message, request: Request, id: string = foundry.utils.randomID()): Promise<void> {
  try {
    for (let tries = 0; tries < ATTEMPTS; tries++) {
      if (!game.messages.has(message.id ?? "")) refuse("refusal.noCard");
      if (!refereeOf(message)) refuse("refusal.noReferee");
      const reply = await attempt(message, { ...request, id });
      if (reply) return reply.refusal ? refuseWith(reply.refusal) : undefined;
    }
    refuse("refusal.noAnswer");
  } finally {
    awaited.delete(id);
  }
}
