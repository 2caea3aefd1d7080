import { sit } from "../play.ts";
import { openTable } from "../table.ts";

/** A player's mage with Intelligence 2, the domain Ember and only these spells. */
export async function mageWith(spells) {
  const table = await openTable({ table: "guardian" });
  const [gm, player] = await sit(table, "GM", "Player 2");
  const actor = player.actor("Mage");
  const old = actor.items.filter(({ type }) => type === "spell").map(({ id }) => id);
  await actor.deleteEmbeddedDocuments("Item", old);
  await actor.update({ system: { domains: ["ember"], attributes: { int: 2 } } });
  await actor.createEmbeddedDocuments("Item", spells);
  await table.idle();
  return { table, gm, player, actor };
}
