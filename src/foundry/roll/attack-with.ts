import { itemSnapshotOf } from "../data/snapshot-of.ts";
import { featuresOfRoller, type Rolling } from "./roll-members.ts";
import { startHarm } from "./start-harm.ts";

/** An attack that rolls only its damage: the weapon's or, with none, the attacker's own. */
export function harmRolling(actor: Actor.Implementation, weapon?: Item.Implementation): Rolling {
  return {
    roll: (options) =>
      startHarm({ ...options, actor, item: weapon ?? options.item, mode: options.damageMode ?? options.mode }),
  };
}

function featureAttack(actor: Actor.Implementation, weapon: Item.Implementation): Rolling | undefined {
  return featuresOfRoller(actor)
    .map((feature) => feature.attack?.(actor, weapon))
    .find(Boolean);
}

/** How an actor attacks with a weapon: as a feature of their rule set says, or else as plain harm. */
export function attackOf(actor: Actor.Implementation, weapon: Item.Implementation): Rolling {
  return featureAttack(actor, weapon) ?? harmRolling(actor, weapon);
}

/** Whether an item is a weapon with an attack of its own. Where it is not, a move does the attacking. */
export function attacksByItself(item: Item.Implementation): boolean {
  const { actor } = item;
  if (!actor || item.type !== "gear" || !itemSnapshotOf(item).system.weapon) return false;
  return actor.type === "npc" || featureAttack(actor, item) !== undefined;
}
