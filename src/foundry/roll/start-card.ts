import type { Start } from "../../engine/card/card.ts";
import type { PostOptions } from "../../engine/roll-types.ts";
import { postCard } from "../chat/post-card.ts";
import type { Message } from "../chat/seats.ts";
import { beforeRoll } from "./before-roll.ts";

/** Posts a feature's own kind of card, with the dice that it asks for, unless a `tirada.preRoll` listener cancels it. */
export async function startCard(start: Start, { rollMode }: PostOptions = {}): Promise<Message | undefined> {
  const hooked = beforeRoll(start, rollMode);
  return hooked && postCard(start, { rollMode: hooked.rollMode });
}
