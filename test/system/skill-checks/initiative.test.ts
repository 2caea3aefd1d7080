import { expect, test } from "vitest";
import { sit } from "../play.ts";
import { openTable } from "../table.ts";

/** Rolls initiative for each token, and gives the formulas and the results. */
async function initiatives(gm, ...names) {
  const combat = await gm.Combat.create({ scene: gm.canvas.scene.id });
  const rolled = [];
  for (const name of names) {
    const entry = { tokenId: gm.token(name).id, sceneId: gm.canvas.scene.id, actorId: gm.actor(name).id };
    const [combatant] = await combat.createEmbeddedDocuments("Combatant", [entry]);
    gm.dice({ d6: [4, 5] });
    await combat.rollInitiative([combatant.id]);
    rolled.push([gm.game.messages.contents.at(-1).rolls[0].formula, combatant.initiative]);
  }
  return rolled;
}

test("initiative adds Awareness", async () => {
  const [gm] = await sit(await openTable({ table: "skills" }), "GM");
  const awareness = gm.actor("Guard").items.find(({ system }) => system.key === "awareness");
  await awareness.update({ "system.level": 3 });
  expect(await initiatives(gm, "Idris Vale", "Guard")).toEqual([
    ["2d6 + 2", 11],
    ["2d6 + 3", 12],
  ]);
});

test("a rule set that names no skill rolls a plain 2d6", async () => {
  const [gm] = await sit(await openTable({ table: "dungeon" }), "GM");
  expect(await initiatives(gm, "Fighter", "Goblin 1")).toEqual([
    ["2d6", 9],
    ["2d6", 9],
  ]);
});
