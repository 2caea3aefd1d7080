import { describe, expect, test } from "vitest";
import { duet, evening, plain, refusal } from "./play.ts";

const faces = (total) => ({ d10: [Math.ceil(total / 2), Math.floor(total / 2)] });
const startOf = (card) => plain(card.system.start);
const answerOn = (client, card) => plain(client.own(card).system.log.findLast(({ linked }) => linked)?.facts);

describe("first aid that falls short", () => {
  async function tryAgain() {
    const { gm, one, two } = await evening({ table: "guardian" });
    one.dice(faces(13));
    const patient = await one.roll("Warden", "guardian.unconscious");
    two.dice(faces(13));
    const aid = await two.pick(patient, two.actor("Mage").uuid);
    await two.pick(aid, "again");
    return { gm, one, two, patient, aid };
  }

  test("waits for the second effort, whose miss leaves the patient to survive or die", async () => {
    const { gm, one, two, patient, aid } = await tryAgain();
    expect(answerOn(one, patient)).not.toHaveProperty("band");
    two.dice(faces(4));
    const second = await two.pick(aid, "roll");
    expect(one.options(patient)).toEqual(["survive", "die"]);
    await one.pick(patient, "die");
    await one.pick(patient, "confirm");
    expect(one.states("Warden")).toContain("dead");

    await gm.pick(second, "success");
    expect(answerOn(one, patient).band).toBe("success");
    expect(one.states("Warden")).not.toContain("dead");
  });

  test("keeps its own result if the GM waives the second effort", async () => {
    const { gm, one, patient, aid } = await tryAgain();
    await gm.pick(aid, "waive");
    expect(answerOn(one, patient)).toEqual({ actor: expect.anything(), band: "partial" });
  });
});

describe("a move of the table's own", () => {
  const bands = (miss) => ({ miss: { effects: miss }, partial: {}, success: {} });
  const ownMove = (id, name, miss, more) => ({
    id: `homebrew.${id}`,
    adds: ["str"],
    bands: bands(miss),
    text: { en: { name } },
    ...more,
  });
  const itemOf = (move) => ({ type: "move", name: move.text.en.name, system: { moveId: move.id, definition: move } });
  const armed = { uses: "melee", effects: [{ type: "deal" }] };
  const hack = ownMove("hack", "Hack", [{ type: "secondEffort" }], armed);
  const slip = ownMove("slip-away", "Slip Away", [{ type: "move", move: hack.id }], armed);
  const sneak = ownMove("sneak", "Sneak", [{ type: "move", move: slip.id }], armed);
  const miss = (client) => client.dice({ d6: [1, 1] });

  async function withCrowbar() {
    const { table, gm, one } = await duet();
    const [crowbar] = await one
      .actor("Fighter")
      .createEmbeddedDocuments("Item", [
        { type: "gear", name: "Crowbar", sort: 9e6, system: { weapon: "melee", equipped: true } },
      ]);
    return { table, gm, one, crowbar };
  }

  test("hands its weapon, bonus, mode, targets and secrecy to a second effort", async () => {
    const { one, crowbar } = await withCrowbar();
    one.target("Goblin 2");
    one.dice({ d6: [1, 1, 1] });
    const chosen = { item: crowbar.id, bonus: -1, reason: "Dark", mode: "disadvantage", rollMode: "gmroll" };
    const first = await one.roll("Fighter", hack, chosen);
    one.target("Goblin 1");
    const second = await one.pick(first, "roll");
    expect(startOf(second)).toMatchObject({ item: { name: "Crowbar" }, targets: [{ name: "Goblin 2" }] });
    expect(startOf(second).roll.modifiers).toEqual(startOf(first).roll.modifiers);
    expect(startOf(second).roll.mode).toBe("disadvantage");
    expect(plain(second.whisper)).toEqual(expect.arrayContaining(plain(first.whisper)));
  });

  test("has its second effort even when the weapon and the target are gone", async () => {
    const { table, gm, one, crowbar } = await withCrowbar();
    one.target("Goblin 2");
    miss(one);
    const first = await one.roll("Fighter", hack, { item: crowbar.id });
    one.target();
    await crowbar.delete();
    await gm.token("Goblin 2").document.delete();
    await table.idle();
    const second = startOf(await one.pick(first, "roll"));
    expect(second.item?.id).not.toBe(crowbar.id);
    expect(second.targets).toEqual([]);
  });

  test("calls for others by name, which are rolled though nobody holds them and the GM has deleted them", async () => {
    const { table, gm, one, crowbar } = await withCrowbar();
    const items = await gm.Item.createDocuments([slip, hack].map(itemOf));
    await table.idle();
    one.target("Goblin 2");
    miss(one);
    const first = await one.roll("Fighter", sneak, { item: crowbar.id });
    one.target();
    await gm.Item.deleteDocuments(items.map(({ id }) => id));
    await table.idle();
    expect(plain(one.api.choices(first.id)).map(({ label }) => label)).toContain("Roll Slip Away");
    miss(one);
    const second = await one.pick(first, "roll");
    expect(startOf(second)).toMatchObject({ item: { name: "Crowbar" }, targets: [{ name: "Goblin 2" }] });
    miss(one);
    const third = await one.pick(second, "roll");
    expect(startOf(await one.pick(third, "roll"))).toMatchObject({
      move: { id: hack.id },
      roll: { secondEffort: true },
    });
  });

  test("calls for one that is only in a compendium", async () => {
    const { one } = await duet();
    const getDocuments = async () => [new one.Item.implementation(itemOf(slip))];
    one.game.packs.set("world.moves", { metadata: { type: "Item", packageType: "world" }, getDocuments });
    miss(one);
    const first = await one.roll("Fighter", sneak);
    expect(startOf(await one.pick(first, "roll")).move.id).toBe(slip.id);
  });

  test("calls for one that the GM writes only afterwards", async () => {
    const { table, gm, one } = await duet();
    miss(one);
    const first = await one.roll("Fighter", sneak);
    expect(await refusal(one.pick(first, "roll"))).toBe("refusal.noMove");
    await gm.Item.create(itemOf(slip));
    await table.idle();
    expect(startOf(await one.pick(first, "roll")).move.id).toBe(slip.id);
  });
});

test("Intervene with its dialog skipped answers the card that waits, and a program's plain call does not", async () => {
  const { one, two } = await evening({ table: "guardian" });
  one.target("Skeleton 1");
  one.dice(faces(7));
  const fight = await one.roll("Warden", "guardian.fight");
  await two.roll("Mage", "guardian.intervene");
  await two.roll("Mage", "guardian.intervene", { dialog: false, rollMode: "blindroll" });
  expect(answerOn(one, fight)).toBeUndefined();
  two.dice(faces(18));
  await two.roll("Mage", "guardian.intervene", { dialog: false });
  expect(answerOn(one, fight)).toMatchObject({ actor: { name: "Mage" }, band: "success" });
});

test("a module's lasting modifier counts in the odds and once in the roll, and asking the odds fires no preRoll", async () => {
  const { one } = await duet();
  const odds = (options) => plain(one.api.odds(one.actor("Fighter"), "dungeon.defend", options));
  const blessed = odds({ bonus: 2, mode: "advantage" });
  let fired = 0;
  one.Hooks.on("tirada.preRoll", () => void fired++);
  one.Hooks.on("tirada.modifiers", ({ subject, modifiers }) => {
    if (subject === "dungeon.defend") modifiers.push({ label: "Blessed", bonus: 2, mode: "advantage" });
  });
  expect(odds()).toEqual(blessed);
  expect(fired).toBe(0);
  const { roll } = startOf(await one.roll("Fighter", "dungeon.defend"));
  expect(roll.modifiers.slice(1)).toEqual([{ source: "Blessed", value: 2, mode: "advantage" }]);
  expect([roll.mode, fired]).toEqual(["advantage", 1]);
});

test("a monster does not attack itself, though it can be dealt its own damage", async () => {
  const { gm } = await duet();
  const [ogre, fighter] = [gm.actor("Ogre"), gm.actor("Fighter")];
  expect(await refusal(gm.api.roll(ogre, "attack", { targets: [ogre] }))).toBe("refusal.ownTarget");
  const attack = await gm.api.roll(ogre, "attack", { targets: [ogre, fighter] });
  expect(startOf(attack).targets).toMatchObject([{ name: "Fighter" }]);
  await gm.api.applyDamage([ogre], 3, { actor: ogre, pierce: true });
  expect(gm.value("Ogre")).toBe(13);
});
