import { refOf } from "../engine/actor-snapshot.ts";
import { hasCardKind } from "../engine/card/derive.ts";
import type { PostOptions } from "../engine/roll-types.ts";
import { expected } from "../engine/rules-error.ts";
import type { Message } from "../foundry/chat/seats.ts";
import { snapshotOf } from "../foundry/data/snapshot-of.ts";
import { rollerOf } from "../foundry/roll/roller.ts";
import { startCard } from "../foundry/roll/start-card.ts";
import type { NewCard } from "./types.ts";

/** A card is stored as JSON, so it is played from the very data that will be read back. */
function asStored(data: object): object {
  try {
    return JSON.parse(JSON.stringify(data)) as object;
  } catch (error) {
    return expected("card", "plain data", error);
  }
}

export async function postOwnCard(
  card: NewCard<Actor.Implementation>,
  options: PostOptions = {},
): Promise<Message | undefined> {
  if (!card || typeof card !== "object") expected("card", "an object with a kind", card);
  const { kind, actor, ...data } = card;
  if (!hasCardKind(kind)) expected("card.kind", "a kind of card that a feature has added", kind);
  const snapshot = actor === undefined ? undefined : snapshotOf(rollerOf(actor));
  const ruleset = snapshot?.system.ruleset;
  const whose = { ...(snapshot && { actor: refOf(snapshot) }), ...(ruleset && { ruleset }) };
  return startCard({ ...whose, ...asStored(data), kind }, options);
}
