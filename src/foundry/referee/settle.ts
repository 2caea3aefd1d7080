import { cardOf } from "../data/card-data.ts";
import { diceLanded } from "../dice/dice-so-nice.ts";
import { rollWanted } from "../dice/roll-wanted.ts";
import { reasonOf } from "../notify.ts";
import { t } from "../words.ts";
import type { Card } from "../../engine/card/card.ts";
import { derive, isSettled, workOf, type Work } from "../../engine/card/derive.ts";
import { same } from "../../engine/card/play.ts";
import { recordBatch } from "../../engine/card/batch.ts";
import { Unaffordable } from "../../engine/resources.ts";
import { refuse, refuseWith, RulesError } from "../../engine/rules-error.ts";
import { say } from "../../engine/text.ts";
import { authorOf, hasFalseMark, isCleared } from "./clearance.ts";
import { holdupOf, type Holdup } from "./holdup.ts";
import { answersTo, linkRevision, withdrawn, withoutStrandedLinks } from "./links.ts";
import { NoLongerReferee } from "./no-longer-referee.ts";
import { Batch } from "./batch.ts";
import type { Message } from "../chat/seats.ts";
import { writeOrRefuse } from "../write-or-refuse.ts";

/** One piece of the referee's work. */
export interface RefereeJob {
  /** The user whose command it is, if it is one. */
  sender?: User.Implementation;
  /** Throws `NoLongerReferee` if this client may no longer write. */
  guard(): void;
}

async function writeCard(message: Message, update: object, job: RefereeJob): Promise<void> {
  job.guard();
  // After a GM's write the server no longer knows who posted the card, so a false name is put right with it.
  const author = authorOf(message);
  const named = game.user.isGM && author !== message.author ? { ...update, author: author?.id } : update;
  // Sent even if it repeats what the card holds, as the card must also record who wrote last.
  await writeOrRefuse(t("card.theCard"), () => message.update(named, { diff: false }));
}

/** What a GM's write says of the round that is cleared: -1 for none. A player's referee clears nothing. */
function mark(cleared: number): { cleared?: number } {
  return game.user.isGM ? { cleared } : {};
}

/** The parts of a card that a decision rests on, and that its write leaves as they are. */
function basisOf(message: Message): string {
  const card = cardOf(message);
  return JSON.stringify([card?.start, card?.ledger, card?.round]);
}

function hasCost({ apply }: Work): boolean {
  return apply.some(({ op }) => op.type === "resource" && op.cost);
}

/** Writes a round's documents and records it on the card. If a write is refused, nothing of the round remains. */
async function finishBatch(message: Message, card: Card, work: Work, job: RefereeJob): Promise<void> {
  const round = new Batch(message.id ?? "", card, work);
  try {
    const { ledger, round: number } = recordBatch(card, work, await round.carryOut(() => job.guard()));
    // The mark is written too, in case the card's author has meanwhile set it to the round that comes next.
    await writeCard(message, { system: { ledger, round: number, ...mark(card.round) } }, job);
  } catch (error) {
    if (!(error instanceof NoLongerReferee)) await round.rollBack();
    throw error;
  }
}

/**
 * Makes a card into `next` and brings the world into line with it: one write for the decision and its dice, one to each
 * document changed, and one to record what was done. Cut short anywhere, it can be called again to finish.
 */
export async function commit(message: Message, next: Card, job: RefereeJob): Promise<Holdup | undefined> {
  const id = message.id ?? "";
  const before = cardOf(message)?.log ?? [];
  const judged = basisOf(message);
  const decided = !same(before, next.log);
  if (game.user.isGM && hasFalseMark(message, next)) await writeCard(message, { system: mark(-1) }, job);
  const stillBlind = holdupOf(message, next, { revert: [], apply: [] }, job.sender);
  if (stillBlind && !decided) return stillBlind;

  const { card, rolls } = await rollWanted(withoutStrandedLinks(next));
  const work = workOf(derive(card));
  const holdup = holdupOf(message, card, work, job.sender);
  const round = new Batch(id, card, work);
  const acts = !holdup && work.revert.length + work.apply.length > 0;
  // A cost that waited could be spent again elsewhere in the meantime.
  if (holdup && holdup !== "blind" && decided && job.sender && hasCost(work)) refuseWith(say(`holdup.${holdup}`));
  if (acts) round.check();

  const clearing = acts && job.sender && game.user.isGM && !isCleared(message, card);
  if (decided || rolls.length || clearing) {
    const system = { log: card.log, dice: card.dice, ...mark(acts ? card.round : -1) };
    const stored = message._source.rolls as unknown as string[];
    const thrown = rolls.length ? { rolls: [...stored, ...rolls.map((roll) => JSON.stringify(roll))] } : {};
    await writeCard(message, { system, ...thrown }, job);
    // The author's own write can reach the server just before this one, which would then vouch for it.
    if (game.user.isGM && acts && basisOf(message) !== judged) await writeCard(message, { system: mark(-1) }, job);
  }
  for (const answer of answersTo(card)) {
    if (linkRevision(answer)?.message === answer && answer.isOwner) await settle(answer, job);
  }
  if (!acts) return holdup;

  try {
    await diceLanded(id);
    await finishBatch(message, card, work, job);
  } catch (error) {
    // The dice stay, so that deciding again does not roll again.
    const refused = error instanceof RulesError && decided && job.sender && !round.begun;
    if (refused) await writeCard(message, { system: { log: before, ...mark(-1) } }, job);
    throw error;
  }
  return undefined;
}

/** Finishes a round that was cut short. Until it is recorded, the card must not change. */
export async function finishBegun(message: Message, job: RefereeJob): Promise<void> {
  const begun = (): Card | undefined => {
    const card = cardOf(message);
    return card && new Batch(message.id ?? "", card, workOf(derive(card))).begun ? card : undefined;
  };
  const card = begun();
  if (card) await commit(message, card, job);
  if (begun()) refuse("refusal.halfDone");
}

async function settleLink(message: Message, job: RefereeJob): Promise<Holdup | undefined> {
  const revision = linkRevision(message);
  if (!revision) return undefined;
  if (!revision.message.isOwner) return "noGM";
  await finishBegun(revision.message, { guard: job.guard });
  const fresh = linkRevision(message);
  if (!fresh) return undefined;
  await diceLanded(message.id ?? "");
  await commit(fresh.message, fresh.card, job);
  return undefined;
}

/** Does whatever a card has outstanding, and says why if some of it must wait. */
export async function settle(message: Message, job: RefereeJob): Promise<Holdup | undefined> {
  const unlinked = await settleLink(message, job);
  const card = cardOf(message);
  if (unlinked || !card || isSettled(derive(card))) return unlinked;
  try {
    return await commit(message, card, job);
  } catch (error) {
    // A card whose own cost cannot be paid would otherwise take the payment whenever it next could.
    if (error instanceof Unaffordable && !card.round) {
      await commit(message, withdrawn(message.id ?? "", card, reasonOf(error)), job);
    }
    throw error;
  }
}
