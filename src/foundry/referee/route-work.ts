import { findActor, findToken } from "../data/find-actor.ts";
import type { Card, Due, Entry } from "../../engine/card/card.ts";
import type { Work } from "../../engine/card/derive.ts";
import { same, sameDue } from "../../engine/card/play.ts";
import type { Receipt } from "../../engine/card/batch.ts";
import { say } from "../../engine/text.ts";
import { warn } from "../notify.ts";
import { stagingOf } from "../chat/staging.ts";

type Target = Actor.Implementation;

/** A card's work, with each part addressed to the actor that is to be written. */
export interface RoutedWork {
  work: Work;
  actors: Target[];
  /** Files those actors' receipts under the uuids that the card uses, noting in `on` which actor was written. */
  forLedger(receipts: Receipt[]): Receipt[];
}

/**
 * Whether `other` is the actor that the card names, or an unlinked token's copy of it, with the same owners. Permission
 * was checked on `named` only, so without this an author could redirect an effect by rewriting the card's token.
 */
function isSameActorAndOwners(named: Target, other: Target | undefined): other is Target {
  return other?.id === named.id && same(named.ownership, other.ownership);
}

/** The actor that a ledger entry changed. Nothing if that was an unlinked token's copy, and the token is now linked. */
function actorChangedBy({ actor, on = actor }: Entry): Target | undefined {
  const [named, home] = [findActor(actor), findActor(on)];
  return named && home?.uuid === on && isSameActorAndOwners(named, home) ? home : undefined;
}

/**
 * What a card did to a token's own copy of an actor cannot be taken back while the token is linked. Foundry may keep
 * that copy for when the token is unlinked again, so whoever took it back is told.
 */
export function warnOfLinkedTokens(before: Card | undefined, after: Card | undefined): void {
  const standing = (card: Card | undefined): Entry[] => card?.ledger.filter(({ lapsed }) => !lapsed) ?? [];
  const gone = standing(before).filter((entry) => !standing(after).some((each) => sameDue(each, entry)));
  const tokens = gone.flatMap(({ actor, on = actor, changes }) => (changes.length > 0 && findToken(on)) || []);
  for (const { actorLink, name } of new Set(tokens)) if (actorLink) warn(say("undo.linkedSince", { name }));
}

/**
 * Finds the actors to write to. A GM may link or unlink a token after the roll, which changes its actor. A new effect
 * goes to the actor that the token has now, and an undo goes to the actor that was changed.
 */
export function routeWork(card: string, work: Work, receiptsOn: (actor: Target) => Receipt[]): RoutedWork {
  const { appearances = [] } = stagingOf(game.messages.get(card));

  const targetOf = ({ actor: uuid, key }: Due): Target | undefined => {
    const named = findActor(uuid);
    if (!named) return undefined;
    const onToken = findToken(appearances.find(({ actor }) => actor === uuid)?.token ?? "")?.actor ?? undefined;
    const target = isSameActorAndOwners(named, onToken) ? onToken : named;
    // A token that was unlinked halfway through a batch inherits the change from its base actor, so must not get it again.
    const base = target.token?.baseActor ?? undefined;
    const appliedToBase =
      isSameActorAndOwners(named, base) && receiptsOn(base).some(({ done }) => done.some(([each]) => each === key));
    return appliedToBase ? base : target;
  };

  const routes: { due: Due; target: Target }[] = [];
  const route = <T extends Due | Entry>(due: T): T[] => {
    const target = "changes" in due ? actorChangedBy(due) : targetOf(due);
    if (target) routes.push({ due, target });
    return target ? [{ ...due, actor: target.uuid }] : [];
  };

  return {
    work: { revert: work.revert.flatMap(route), apply: work.apply.flatMap(route) },
    actors: [...new Set(routes.map(({ target }) => target))],
    forLedger: (receipts) =>
      receipts.flatMap((receipt) => {
        const on = receipt.actor;
        const named = new Set(routes.flatMap(({ due, target }) => (target.uuid === on ? due.actor : [])));
        const done: Receipt["done"] = receipt.done.map(([key, part]) => [key, { ...part, on }]);
        return [...named].map((actor) => (actor === on ? receipt : { ...receipt, actor, done }));
      }),
  };
}
