import { refuse } from "../../../engine/rules-error.ts";
import { postCard } from "../../../foundry/chat/post-card.ts";
import type { Message } from "../../../foundry/chat/seats.ts";
import { askRequest } from "./request-form.ts";
import { requestOf, type RequestOptions } from "./request-of.ts";

/** Asks one character or several for a check or a move, on one card. */
export async function requestRoll(options: RequestOptions = {}): Promise<Message | undefined> {
  if (!game.user.isGM) refuse("refusal.gmOnly");
  const chosen = options.dialog ? await askRequest(options) : options;
  if (!chosen) return undefined;
  const request = requestOf(chosen);
  return postCard(request, { forTable: true, rollMode: chosen.rollMode, also: request.who });
}
