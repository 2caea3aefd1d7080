import { expect, test } from "vitest";
import { openTable } from "../table.ts";
import { button, run } from "../verbs.ts";

test("after Make a party on an Explore card, the card offers to advance the clock", async () => {
  const table = await openTable({ table: "guardian" });
  const gm = await table.join("GM");
  await run(gm, `game.actors.getName("The party").delete()`);
  await gm.dice({ d10: [9, 9] });
  await run(gm, `api.rollMove(actor("Warden"), "guardian.explore")`);
  await table.idle();
  await gm.press(button(gm.card(), "Make a party"));
  expect(await button(gm.card(), "Make a party").count()).toBe(0);
  await gm.press(button(gm.card(), "Advance the clock"));
  expect(await gm.card().innerText()).toContain("+1");
});
