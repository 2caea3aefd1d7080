import { expect, test } from "vitest";
import { duet, refusal, sit } from "./play.ts";
import { openTable } from "./table.ts";

async function guardian() {
  const table = await openTable({ table: "guardian" });
  return (await sit(table, "GM"))[0];
}

test("an old Long rest clears only the fatigue that it found", async () => {
  const gm = await guardian();
  await gm.roll("Warden", "guardian.tire");
  const rest = await gm.roll("Warden", "guardian.rest");
  await gm.roll("Warden", "guardian.tire");
  await gm.pick(rest, "take");
  expect(gm.states("Warden")).toEqual(["fatigued"]);
});

test("a Long rest whose fatigue is gone says so, and has no button for fatigue gained since", async () => {
  const gm = await guardian();
  await gm.roll("Warden", "guardian.tire");
  const old = await gm.roll("Warden", "guardian.restAll");
  const { ask } = gm.api.choices(old.id).find(({ option }) => option === "take");
  await gm.pick(await gm.roll("Warden", "guardian.rest"), "take");
  await gm.roll("Warden", "guardian.tire");
  expect(gm.options(old)).not.toContain("take");
  expect(await refusal(gm.pick(old, "take", { ask }))).toBe("moment.nothingToClear");
  expect(old.export()).toContain("Warden has nothing left to recover from here.");
});

test("an old Long rest restores no spell forgotten since, even one that a later rest memorised", async () => {
  const gm = await guardian();
  const spell = gm.actor("Mage").items.find(({ system }) => system.memorised && system.read);
  const forget = () => {
    gm.dice({ d10: [1, 1, 1] });
    return gm.roll("Mage", "guardian.cast", { item: spell.id });
  };
  const first = await gm.roll("Mage", "guardian.rest");
  await forget();
  const [second, third] = [await gm.roll("Mage", "guardian.rest"), await gm.roll("Mage", "guardian.rest")];
  expect(gm.options(first)).toEqual([]);
  await gm.pick(third, "memorise");
  await gm.undo(third);
  await gm.pick(third, "memorise");
  expect(spell.system.memorised).toBe(true);
  await forget();
  expect([gm.options(first), gm.options(second)]).toEqual([[], []]);
});

test("Come round ends the faint that its own card gave, and no later one", async () => {
  const gm = await guardian();
  gm.dice({ d10: [9, 9, 9, 9] });
  const old = await gm.roll("Warden", "guardian.unconscious");
  expect(gm.options(old)).toContain("take");
  await gm.actor("Warden").deleteEmbeddedDocuments(
    "ActiveEffect",
    gm.actor("Warden").effects.map(({ id }) => id),
  );
  const latest = await gm.roll("Warden", "guardian.unconscious");
  expect(gm.options(old)).not.toContain("take");
  await gm.pick(latest, "take");
  expect(gm.states("Warden")).toEqual([]);
});

test("an old camp heals only the harm, and ends only the debilities, that it found", async () => {
  const { gm, one } = await duet();
  const toggle = (state) => gm.actor("Fighter").toggleStatusEffect(state);
  await gm.set("Fighter", { "system.resources.hp.value": 17 });
  await toggle("dazed");
  const camp = await gm.roll("Fighter", "dungeon.camp");
  await gm.set("Fighter", { "system.resources.hp.value": 5 });
  await toggle("weakened");
  for (const option of ["heal", "take", "recover"]) await one.pick(camp, option);
  expect([gm.value("Fighter"), gm.states("Fighter")]).toEqual([8, ["weakened"]]);
});

test("a call for Stand firm lapses with the fatigue that made it, and one for 0 health with the healing", async () => {
  const gm = await guardian();
  await gm.roll("Warden", "guardian.tire");
  const tired = await gm.roll("Warden", "guardian.tire");
  const hit = await gm.api.applyDamage([gm.actor("Warden")], 99);
  await expect
    .poll(() => [gm.options(tired), gm.options(hit)].map((each) => each.includes("roll")))
    .toEqual([true, true]);
  await gm.set("Warden", { "system.resources.hp.value": 3 });
  await gm.pick(await gm.roll("Warden", "guardian.rest"), "take");
  expect([...gm.options(tired), ...gm.options(hit)]).not.toContain("roll");
});

test("an Explore by someone in neither of two parties lets the GM choose whose clock advances", async () => {
  const gm = await guardian();
  const party = gm.game.actors.getName("The party");
  await gm.Actor.create({ name: "Rivals", type: "party" });
  const scout = await gm.Actor.create({ name: "Scout", type: "character" });
  gm.dice({ d10: [9, 9, 9] });
  const card = await gm.api.rollMove(scout, "guardian.explore");
  expect(gm.options(card)).not.toContain("party");
  await gm.pick(card, `tick ${party.uuid}`);
  expect(party.system.clocks.investigation.value).toBe(1);
});
