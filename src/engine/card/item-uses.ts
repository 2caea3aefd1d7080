import { listFeatures, type ItemUse } from "../feature.ts";
import { weaponsFor, type WeaponUse } from "../gear.ts";
import { refuse } from "../rules-error.ts";
import { say } from "../text.ts";

function weapons(use: WeaponUse): ItemUse {
  return {
    choose(actor, id) {
      const held = weaponsFor(actor, use);
      if (!id) return id === undefined ? held[0] : undefined;
      return held.find((weapon) => weapon.id === id) ?? refuse("refusal.weapon", { name: actor.name, item: id });
    },
    objections({ actor }, weapon) {
      if (weapon?.system.empty) return [say("objection.empty", { item: weapon.name })];
      return use === "ranged" && !weapon ? [say("objection.unarmed", { name: actor.name })] : [];
    },
  };
}

/** All that a move can be made with, by the word for it in `uses`. */
export function itemUses(): Record<string, ItemUse> {
  const own = { melee: weapons("melee"), ranged: weapons("ranged"), weapon: weapons("weapon") };
  return Object.assign(own, ...listFeatures().map(({ uses }) => uses)) as Record<string, ItemUse>;
}
