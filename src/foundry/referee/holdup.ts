import type { CardData } from "../data/card-data.ts";
import { statesRulesetOfActor } from "../data/actor-ruleset.ts";
import { findActor } from "../data/find-actor.ts";
import { snapshotOf } from "../data/snapshot-of.ts";
import type { Card, Due, Entry } from "../../engine/card/card.ts";
import type { Work } from "../../engine/card/derive.ts";
import type { Change } from "../../engine/change.ts";
import { findEffect } from "../../engine/effect-registry.ts";
import { healthOf } from "../../engine/resources.ts";
import { findState } from "../../engine/registry.ts";
import { lacksRules } from "../../engine/card/missing-rules.ts";
import { Batch } from "./batch.ts";
import { isOwed } from "./owed.ts";
import { authorOf, isCleared } from "./clearance.ts";
import { gmCanRead, seatOf, type Message } from "../chat/seats.ts";

/**
 * Why a card's effects are waiting:
 *
 * - `blind`: it is a blind roll that the GM has not settled.
 * - `module`: it needs a module or a rule set that is off.
 * - `unseen`: it changes someone else's actor, and no GM can read it.
 * - `noGM`: it changes someone else's document, and no GM is online.
 * - `confirm`: it changes someone else's actor in a way that a GM must confirm, or no command is behind it.
 */
export type Holdup = "blind" | "module" | "unseen" | "noGM" | "confirm";

/**
 * Whether any player's card may make this change to an actor that is not theirs. It may damage a target, or change the
 * resources, clocks, states and bonuses of the party or an ally. An undo is checked in the same way, because it
 * replays the card's ledger, which the author could have forged.
 */
function isOpenToPlayers({ start }: Card, due: Due | Entry): boolean {
  const actor = findActor(due.actor);
  const changes = [...("changes" in due ? due.changes : []), ...(("lapsed" in due && due.lapsed?.made) || [])];
  const friends = [start.ally, start.group, ...(start.party ?? [])];
  if (actor?.type !== "npc" && friends.some((friend) => friend?.uuid === due.actor)) {
    const isAllowedOnAlly = (change: Change): boolean =>
      "by" in change ? /^(resources|clocks)\.[^.]+\.value$/.test(change.path) : !("path" in change);
    const isFatal = (part: object): boolean =>
      "state" in part && findState(String(part.state), actor && statesRulesetOfActor(actor))?.fatal === true;
    return (
      findEffect(due.op.type)?.friendly === true &&
      changes.every(isAllowedOnAlly) &&
      ![due.op, ...changes].some(isFatal)
    );
  }
  const changesHealth = (change: Change): boolean =>
    "by" in change && change.path === (actor && `resources.${healthOf(snapshotOf(actor))}.value`);
  return due.op.type === "damage" && changes.every(changesHealth);
}

/** Whether an op must wait for a module or a rule set that is off. */
export function waitsForRules({ start }: Card, { actor, op }: Due): boolean {
  const target = findActor(actor);
  return lacksRules(start, op, target && statesRulesetOfActor(target));
}

/** A card from before `owed` was stored shows it only by a GM's clearance, or by its receipts. */
function isUnderWay(message: Message, card: Card, work: Work): boolean {
  return isOwed(message, card) || isCleared(message, card) || new Batch(message.id ?? "", card, work).begun;
}

/**
 * Why a card's effects must wait, or nothing if they can be applied now. A GM's client could write anything, so it
 * checks on the players' behalf: the card's author or the command's `sender` must own each actor that changes, unless
 * the change is one that any player's card may make.
 */
export function holdupOf(message: Message, card: Card, work: Work, sender?: User.Implementation): Holdup | undefined {
  // Blind rolls apply nothing until the GM settles them. Once a batch has been applied, the GM has done so.
  const gmSettlesNow = sender?.isGM === true && card.log.length === (message.system as CardData).log.length;
  if (message.blind && !card.round && !gmSettlesNow && !isCleared(message, card)) return "blind";
  if (work.apply.some((due) => !("lapsed" in due) && waitsForRules(card, due))) return "module";

  const user = authorOf(message);
  const author = user && seatOf(user);
  const isAuthors = ({ actor }: Due): boolean =>
    !findActor(actor) || (author ? author.owns(actor) : actor === card.start.actor?.uuid);
  const all = [...work.revert, ...work.apply];
  const foreign = all.filter((due) => !isAuthors(due));
  if (foreign.length && !gmCanRead(message)) return "unseen";
  if (all.length && !sender && !isUnderWay(message, card, work)) return "confirm";
  if (!foreign.length) return undefined;
  if (!game.users.activeGM) return "noGM";
  if (!sender && isCleared(message, card)) return undefined;
  const trustsPlayers = !game.settings.get("tirada", "confirmEffects");
  const allowed = (due: Due): boolean =>
    (sender && seatOf(sender).owns(due.actor)) || (trustsPlayers && isOpenToPlayers(card, due));
  return foreign.every(allowed) ? undefined : "confirm";
}
