import type { Feature } from "../../engine/feature.ts";
import { atHand } from "../../engine/gear.ts";
import type { Move } from "../../engine/move.ts";
import type { BandOdds, Rollable } from "../../engine/roll-types.ts";
import { expected, refuse } from "../../engine/rules-error.ts";
import { textOf } from "../../engine/text.ts";
import type { Message } from "../chat/seats.ts";
import { moveOf } from "../data/move-of.ts";
import { itemSnapshotOf } from "../data/snapshot-of.ts";
import { icon, moveIcon } from "../icons.ts";
import { reportFailure } from "../set-up-member.ts";
import { itemsInOrder } from "../sheets/item-order.ts";
import { inWords, t } from "../words.ts";
import { attackOf, attacksByItself, harmRolling } from "./attack-with.ts";
import {
  featuresOfRoller,
  inOrder,
  rulesetOfRoller,
  type RollableDefinition,
  type RollOptions,
} from "./roll-members.ts";
import { mayMake, moveRolling } from "./roll-move.ts";
import { actorOf, rollerOf, type ActorLike } from "./roller.ts";

/** A move can also be found by its own id. */
type Listed = RollableDefinition & { move?: Move };

/** How an item that an actor holds is listed. */
export function listingOf(item: Item.Implementation, kind: Rollable["kind"]): Rollable {
  return { id: item.id ?? "", kind, label: item.name, icon: item.img ?? icon(item.type) };
}

function movesOf(actor: Actor.Implementation): Listed[] {
  const held = itemsInOrder(actor, "move").flatMap((item) => {
    const move = moveOf(item);
    return move ? { ...listingOf(item, "move"), order: 20, move } : [];
  });
  const actions = (rulesetOfRoller(actor)?.actions ?? []).map((move) => {
    const label = inWords(textOf(move, "name"));
    return { id: move.id, kind: "action" as const, label, icon: moveIcon(move), order: 30, move };
  });
  return [...held, ...actions]
    .filter(({ move }) => mayMake(move))
    .map((each) => ({ ...each, ...moveRolling(actor, each.move) }));
}

function attacksOf(actor: Actor.Implementation): Listed[] {
  const own = { id: "attack", kind: "weapon", label: t("sheet.attack"), icon: icon("harm"), order: 10 } as const;
  const weapons = itemsInOrder(actor, "gear")
    .filter((gear) => attacksByItself(gear) && atHand(itemSnapshotOf(gear)))
    .map((gear) => ({ ...listingOf(gear, "weapon"), order: 50, ...attackOf(actor, gear) }));
  return actor.type === "npc" ? [{ ...own, ...harmRolling(actor) }, ...weapons] : weapons;
}

/** A mistake in one module's list is logged, and does not stop the actor's other rolls. */
function addedBy({ id, rollables }: Feature, actor: Actor.Implementation): RollableDefinition[] {
  const added: RollableDefinition[] = [];
  reportFailure(id, () => {
    const list = rollables ? rollables(actor) : [];
    if (!Array.isArray(list)) expected("rollables", "a list", list);
    for (const each of list) {
      if (typeof each?.id !== "string") expected("rollable.id", "text", each?.id);
      if (typeof each.roll !== "function") expected(`rollable "${each.id}"`, "a function `roll`", each.roll);
      added.push(each);
    }
  });
  return added;
}

export function rollablesOf(actor: Actor.Implementation): Listed[] {
  const added = featuresOfRoller(actor).flatMap((feature) => addedBy(feature, actor));
  // A feature replaces one of the core's by using its id.
  const core = [...movesOf(actor), ...attacksOf(actor)].filter(({ id }) => !added.some((each) => each.id === id));
  return inOrder([...core, ...added]);
}

function findRollable(actor: Actor.Implementation, id: string): Listed {
  const all = typeof id === "string" ? rollablesOf(actor) : [];
  return (
    all.find((each) => each.id === id) ??
    all.find(({ move }) => move?.id === id) ??
    all.find(({ move }) => move?.basedOn === id) ??
    refuse("api.noRollable", { name: actor.name, id: String(id) })
  );
}

/** What this user can roll for an actor: nothing, unless they own it. */
export function listRollables(who: ActorLike): Rollable[] {
  const actor = actorOf(who);
  return actor.isOwner ? rollablesOf(actor).map(({ id, kind, label, icon }) => ({ id, kind, label, icon })) : [];
}

/**
 * Rolls anything that `listRollables` gives, or a move by its own id.
 * @example await rollById(actor, item.id, { dialog: true });
 */
export async function rollById(who: ActorLike, id: string, options: RollOptions = {}): Promise<Message | undefined> {
  return findRollable(rollerOf(who), id).roll(options);
}

export function oddsById(who: ActorLike, id: string, options: RollOptions = {}): BandOdds[] {
  return findRollable(rollerOf(who), id).odds?.(options) ?? [];
}
