import { expect, test } from "vitest";
import { sit } from "../play.ts";
import { partsOf } from "../sheet-parts.ts";
import { openTable } from "../table.ts";

async function traveller(system = {}) {
  const table = await openTable({ table: "eidos" });
  const [gm] = await sit(table, "GM");
  const actor = await gm.Actor.implementation.create({ name: "Antía", type: "traveller", system });
  return { actor, parts: partsOf(table, gm, actor) };
}

test("a drift is a state, which follows the way of travel and ends on land", async () => {
  const { actor, parts } = await traveller({ eido: "openSea", travel: "swimming" });
  const now = () => [
    actor.toObject().system.travel,
    ...actor.effects.contents.flatMap(({ statuses }) => [...statuses]),
  ];
  await parts.enter("way", "driftingBoat");
  expect(now()).toEqual(["boat", "drifting"]);
  await parts.enter("way", "swimming");
  await actor.toggleStatusEffect("drifting");
  expect((await parts.view("journey")).way).toBe("seaDrift");
  await parts.enter("system.eido", "gorseCliffs");
  expect(now()).toEqual(["foot"]);
});

test("marking the third serious wound makes a traveller immobile", async () => {
  const { parts } = await traveller();
  await parts.press("setWound", { id: "serious", value: "3" });
  expect((await parts.view("wounds")).immobile).toBe(true);
});
