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
import { authorOf, isCleared } from "./clearance.ts";
import { gmCanRead, seatOf, type Message } from "../chat/seats.ts";

/** Why a card's effects are waiting. */
export type Holdup = "blind" | "module" | "unseen" | "noGM" | "confirm";

/**
 * What a player's card may do to an actor that is not theirs: damage a target, or change the counts, states and bonuses
 * of the party or an ally. Its author can rewrite the ledger, so what that says was changed is checked too.
 */
function isOpenToPlayers({ start }: Card, due: Due | Entry): boolean {
  const actor = findActor(due.actor);
  const changes = [...("changes" in due ? due.changes : []), ...(("lapsed" in due && due.lapsed?.made) || [])];
  const friends = [start.ally, start.group, ...(start.party ?? [])];
  if (actor?.type !== "npc" && friends.some((friend) => friend?.uuid === due.actor)) {
    const isMild = (change: Change): boolean =>
      "by" in change ? /^(resources|clocks)\.[^.]+\.value$/.test(change.path) : !("path" in change);
    const isFatal = (part: object): boolean =>
      "state" in part && findState(String(part.state), actor && statesRulesetOfActor(actor))?.fatal === true;
    return findEffect(due.op.type)?.friendly === true && changes.every(isMild) && ![due.op, ...changes].some(isFatal);
  }
  const isWound = (change: Change): boolean =>
    "by" in change && change.path === (actor && `resources.${healthOf(snapshotOf(actor))}.value`);
  return due.op.type === "damage" && changes.every(isWound);
}

/**
 * Why some work must wait, if it must. The referee never lends its rights: each change needs those of the card's
 * author or of the `sender` of the command in hand, unless it is one that any player's card may make.
 */
export function holdupOf(message: Message, card: Card, work: Work, sender?: User.Implementation): Holdup | undefined {
  // A blind card has a round behind it only if a GM has settled it.
  const settling = sender?.isGM === true && card.log.length === (message.system as CardData).log.length;
  if (message.blind && !card.round && !settling && !isCleared(message, card)) return "blind";
  const lacksKind = (due: Due): boolean => !("lapsed" in due) && !findEffect(due.op.type);
  if (work.apply.some(lacksKind)) return "module";

  const user = authorOf(message);
  const author = user && seatOf(user);
  const own = ({ actor }: Due): boolean =>
    !findActor(actor) || (author ? author.owns(actor) : actor === card.start.actor?.uuid);
  const foreign = [...work.revert, ...work.apply].filter((due) => !own(due));
  if (!foreign.length) return undefined;
  if (!gmCanRead(message)) return "unseen";
  if (!game.users.activeGM) return "noGM";
  if (!sender && isCleared(message, card)) return undefined;
  const lenient = !game.settings.get("tirada", "confirmEffects");
  const allowed = (due: Due): boolean =>
    (sender && seatOf(sender).owns(due.actor)) || (lenient && isOpenToPlayers(card, due));
  return foreign.every(allowed) ? undefined : "confirm";
}
