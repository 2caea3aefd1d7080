import { findActor, findToken } from "../data/find-actor.ts";
import type { Due, Entry } from "../../engine/card/card.ts";
import type { Work } from "../../engine/card/derive.ts";
import { same } from "../../engine/card/play.ts";
import type { Receipt } from "../../engine/card/batch.ts";
import { stagingOf } from "../chat/staging.ts";

type Target = Actor.Implementation;

/** A card's work, addressed to the actors that it now falls on. */
export interface PlacedWork {
  work: Work;
  actors: Target[];
  /** Addresses those actors' receipts back to the actors that the card names, for its ledger. */
  forCard(receipts: Receipt[]): Receipt[];
}

/**
 * Whether one actor can take another's place: both are the same actor, in the world or as a token's copy. Rights were
 * checked on the first, and a card's author can rewrite what points to the second, so their owners must be the same.
 */
function canStandIn(named: Target, other: Target | undefined): other is Target {
  return other?.id === named.id && same(named.ownership, other.ownership);
}

/** Where a recorded change was made. A token's own copy is out of reach while the token is linked. */
function homeOf({ actor, on = actor }: Entry): Target | undefined {
  const [named, home] = [findActor(actor), findActor(on)];
  return named && home?.uuid === on && canStandIn(named, home) ? home : undefined;
}

/**
 * Follows a card's tokens through being linked or unlinked. A new effect lands on the actor that the token has now,
 * and a recorded one is taken back from the actor that it changed.
 */
export function placeWork(card: string, work: Work, receiptsOn: (actor: Target) => Receipt[]): PlacedWork {
  const { appearances = [] } = stagingOf(game.messages.get(card));

  const targetOf = ({ actor: uuid, key }: Due): Target | undefined => {
    const named = findActor(uuid);
    if (!named) return undefined;
    const onToken = findToken(appearances.find(({ actor }) => actor === uuid)?.token ?? "")?.actor ?? undefined;
    const target = canStandIn(named, onToken) ? onToken : named;
    // If the token was unlinked in the middle of a round, its copy has inherited what the round did to the base actor.
    const base = target.token?.baseActor ?? undefined;
    const landed = canStandIn(named, base) && receiptsOn(base).some(({ done }) => done.some(([each]) => each === key));
    return landed ? base : target;
  };

  const routes: { due: Due; target: Target }[] = [];
  const place = <T extends Due | Entry>(due: T): T[] => {
    const target = "changes" in due ? homeOf(due) : targetOf(due);
    if (target) routes.push({ due, target });
    return target ? [{ ...due, actor: target.uuid }] : [];
  };

  return {
    work: { revert: work.revert.flatMap(place), apply: work.apply.flatMap(place) },
    actors: [...new Set(routes.map(({ target }) => target))],
    forCard: (receipts) =>
      receipts.flatMap((receipt) => {
        const on = receipt.actor;
        const named = new Set(routes.flatMap(({ due, target }) => (target.uuid === on ? due.actor : [])));
        const done: Receipt["done"] = receipt.done.map(([key, part]) => [key, { ...part, on }]);
        return [...named].map((actor) => (actor === on ? receipt : { ...receipt, actor, done }));
      }),
  };
}
