import { cardOf } from "../data/card-data.ts";
import { currentWorld } from "../data/snapshot-of.ts";
import { guiseOf } from "../data/shown-name.ts";
import type { Card } from "../../engine/card/card.ts";
import { decide, undoing, withDecision, type Choice } from "../../engine/card/decide.ts";
import { refuse, refuseWith } from "../../engine/rules-error.ts";
import { refOf } from "../../engine/actor-snapshot.ts";
import { type World } from "../../engine/world.ts";
import { say } from "../../engine/text.ts";
import type { Command } from "./command.ts";
import { linkRevision } from "./links.ts";
import { canRead, type Message } from "../chat/seats.ts";
import { commit, finishInterruptedBatch, isHalfDone, settle, type RefereeJob } from "./settle.ts";
import { seatAt } from "./seat-at.ts";
import { takeBackLater } from "./take-back.ts";
import { stagingOf } from "../chat/staging.ts";

function choiceOf(command: Exclude<Command, { resume: true }>, message: Message, world: World): Choice {
  if ("undo" in command) return command;
  const targets = (command.targets ?? []).map((uuid) => {
    const ref = refOf(world.actor(uuid) ?? refuse("refusal.gone", { name: uuid }));
    return { ...ref, name: guiseOf(ref, stagingOf(message)).name };
  });
  return { ...command, targets };
}

/** Carries out one command as the referee, or throws the reason why not. */
export async function handleCommand(
  command: Command,
  sender: User.Implementation,
  assertReferee: RefereeJob["assertReferee"],
): Promise<void> {
  const message = game.messages.get(command.card) ?? refuse("refusal.noCard");
  if (!canRead(message, sender)) refuse("refusal.hidden");
  const job: RefereeJob = { sender, assertReferee };

  if ("resume" in command) {
    if (!isHalfDone(message)) await takeBackLater(command, (card) => card, job);
    const holdup = await settle(message, job);
    return holdup && refuseWith(say(`holdup.${holdup}`));
  }
  await finishInterruptedBatch(message, job);
  // A new decision must start from a card that agrees with the cards linked to it.
  if (linkRevision(message)) {
    const holdup = await settle(message, { assertReferee });
    if (holdup && linkRevision(message)) refuse("holdup.noGM");
  }

  const card = cardOf(message) ?? refuse("refusal.noCard");
  // An earlier referee may have stored this decision, and left before replying.
  if (!card.log.some(({ id }) => id === command.id)) {
    const world = currentWorld();
    const decision = decide(card, command.id, choiceOf(command, message, world), seatAt(message, sender), world);
    // Taking later cards back can undo choices on this one too, so what follows from an undo is worked out afresh.
    const next = (now: Card): Card =>
      withDecision(now, "undo" in command ? undoing(now, command.undo, decision.id, decision.by) : decision);
    await takeBackLater(command, next, job);
    await commit(message, next(cardOf(message) ?? refuse("refusal.noCard")), job);
  }
  // The sender's rights also cover what their decision does to a linked card, but no other work that was waiting.
  await settle(message, linkRevision(message) ? job : { assertReferee });
}
