import { expect, test } from "vitest";
import { duet, plain } from "../play.ts";

const [NORA, TOM] = ["Nora Quill", "Tom Ashdown"];

async function requested(options) {
  const { table, gm, one } = await duet({ table: "skills" });
  const asked = await gm.api.requestRoll({ actors: [gm.actor(TOM)], ...options(gm) });
  await table.idle();
  return { gm, one, asked };
}

test("a Shift-clicked attack answers a request only if that is for the same attack", async () => {
  const { one, asked } = await requested((gm) => ({ skill: "melee", opponent: gm.actor(NORA) }));
  for (const [target, answered] of [["Guard"], [NORA, asked.id]]) {
    one.dice({ d6: [1, 2] });
    const targets = [one.actor(target).uuid];
    const card = await one.api.roll(one.actor(TOM), one.item(TOM, "Crowbar").id, { dialog: false, targets });
    expect([card.system.start.opponent.name, card.system.start.link?.card]).toEqual([target, answered]);
  }
});

test("a macro's check keeps its own difficulty while another is asked for", async () => {
  const { one, asked } = await requested(() => ({ skill: "athletics", difficulty: 9 }));
  for (const [difficulty, answered] of [[12], [9, asked.id]]) {
    one.dice({ d6: [1, 2] });
    const card = await one.api.rollCheck(one.actor(TOM), "athletics", { dialog: false, difficulty });
    expect([card.system.start.task.difficulty, card.system.start.link?.card]).toEqual([difficulty, answered]);
  }
});

test("the dead are not asked to roll with the party, and counter with no skill", async () => {
  const { table, gm, one } = await duet({ table: "skills" });
  await gm.actor(NORA).toggleStatusEffect("dead");
  const asked = await gm.api.requestRoll({ skill: "athletics" });
  expect(plain(asked.system.start.who).map(({ name }) => name)).not.toContain(NORA);
  gm.dice({ d6: [3, 3] });
  const blow = await gm.api.rollCheck(gm.actor("Guard"), "melee", { opponent: gm.actor(NORA) });
  await table.idle();
  expect(one.options(blow)).toEqual(["untrained"]);
});

test("a private request reaches the player who has to roll", async () => {
  const { one, asked } = await requested(() => ({ skill: "athletics", rollMode: "gmroll" }));
  expect([asked.whisper.length, one.options(asked).includes("line0")]).toEqual([2, true]);
});
