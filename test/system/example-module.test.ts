import { expect, test } from "vitest";
import { exampleModule } from "../api-samples.ts";
import { sit } from "./play.ts";
import { openTable } from "./table.ts";

const modules = [exampleModule];
const diverOf = (client) => client.game.actors.getName("Diver");

async function start() {
  const table = await openTable({ modules });
  const [gm, player] = await sit(table, "GM", "Player 1");
  await gm.Actor.create({
    name: "Diver",
    type: "character",
    system: { ruleset: "salvage" },
    ownership: { default: 3 },
  });
  await table.idle();
  return { table, gm, player };
}

test("a dive's breath is undone with its pick, and costs Vigour once the Air runs out", async () => {
  const { table, gm, player } = await start();
  const pools = () => ["vigour", "air", "loot"].map((id) => diverOf(gm).system.resources[id].value);
  async function dive(...d10) {
    player.dice({ d10 });
    const card = await player.api.rollMove(diverOf(player), "salvage.dive", { attribute: "nerve" });
    await table.idle();
    return card;
  }

  const card = await dive(4, 5);
  await player.pick(card, "stay");
  expect(pools()).toEqual([12, 1, 1]);
  await player.undo(card);
  expect(pools()).toEqual([12, 3, 0]);
  await player.pick(card, "stay");
  await dive(1, 2);
  expect(pools()).toEqual([10, 0, 1]);
});

test("a sale outlasts an edit while the module is off, and is undone once it is back", async () => {
  const { table, gm, player } = await start();
  const purse = (client) => [diverOf(client).system.coins, diverOf(client).system.resources.loot.value];
  await diverOf(gm).update({ "system.coins": 2, "system.resources.loot.value": 1 });
  await table.idle();
  player.dice({ d6: [5] });
  const card = await player.api.postCard({ kind: "salvage.haggle", actor: diverOf(player) });
  await table.idle();
  await player.pick(card, "sell");

  const off = await openTable({ world: table.dump() });
  const [without] = await sit(off, "GM");
  await diverOf(without).update({ "system.armour": 1 });
  await off.idle();

  const [again] = await sit(await openTable({ modules, world: off.dump() }), "GM");
  expect(purse(again)).toEqual([7, 0]);
  await again.undo(card);
  expect(purse(again)).toEqual([2, 1]);
});
