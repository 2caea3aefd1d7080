import { cardOf, supposing } from "../data/card-data.ts";
import { findActor } from "../data/find-actor.ts";
import { snapshotOf } from "../data/snapshot-of.ts";
import type { Card } from "../../engine/card/card.ts";
import { clearTheWay, type Log } from "../../engine/card/clear-the-way.ts";
import { undoing, withDecision } from "../../engine/card/decide.ts";
import { derivedId } from "../../engine/derived-id.ts";
import { refuse } from "../../engine/rules-error.ts";
import type { Message } from "../chat/seats.ts";
import type { Command } from "./command.ts";
import { answersTo, linkRevision, withoutStrandedLinks } from "./links.ts";
import { commit, finishInterruptedBatch, settle, type RefereeJob } from "./settle.ts";

/** Cards that their authors have rewritten could revise each other for ever. */
const MOST_REVISIONS = 200;

/** Follows a card's links as `commit` and `settle` would, but writes nothing. */
function linked(first: string, supposed: ReadonlyMap<string, Card>): [string, Card][] {
  const [cards, changed] = [new Map(supposed), new Set<string>()];
  let revisions = 0;
  const follow = (message: Message | undefined): void => {
    const revision = message && revisions < MOST_REVISIONS && linkRevision(message);
    if (!revision) return;
    revisions++;
    revise(revision.message.id ?? "", revision.card);
    follow(message);
  };
  const revise = (id: string, next: Card): void => {
    const card = withoutStrandedLinks(next);
    cards.set(id, card);
    answersTo(card).forEach(follow);
    changed.add(id);
    follow(game.messages.get(id));
  };
  supposing(cards, () => revise(first, cards.get(first) as Card));
  return [...changed].map((id) => [id, cards.get(id) as Card]);
}

const log: Log = {
  card: (id) => cardOf(game.messages.get(id)),
  ids: () => game.messages.contents.toSorted((a, b) => a.timestamp - b.timestamp).map(({ id }) => id),
  actor(uuid) {
    const actor = findActor(uuid);
    return actor?.uuid === uuid ? snapshotOf(actor) : undefined;
  },
  linked,
};

/**
 * Takes back the later cards that rest on what a command would take back, if a GM has agreed to all of them. Otherwise
 * it refuses, with their ids: the sender's own client names them, as only it knows what its user may be told.
 */
export async function takeBackLater(command: Command, next: (card: Card) => Card, job: RefereeJob): Promise<void> {
  const steps = clearTheWay(log, command.card, next);
  const cards = [...new Set(steps.map(({ card }) => card))];
  const agreed = (job.sender?.isGM && command.later) || [];
  if (cards.some((card) => !agreed.includes(card))) refuse("undo.rests", { cards: { list: cards } });
  for (const { card: id, undo } of steps) {
    const message = game.messages.get(id) ?? refuse("refusal.noCard");
    await finishInterruptedBatch(message, job);
    const card = cardOf(message) ?? refuse("refusal.noCard");
    const decision = undoing(card, undo, derivedId(`${command.id} ${id} ${undo}`), job.sender?.id ?? "");
    const holdup = await commit(message, withDecision(card, decision), job);
    if (holdup) refuse(`holdup.${holdup}`);
    if (linkRevision(message)) await settle(message, job);
  }
}
