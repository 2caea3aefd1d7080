import { expect, test } from "vitest";
import { plain, sit } from "../play.ts";
import { answering, partsOf } from "../sheet-parts.ts";
import { openTable } from "../table.ts";
import { mageWith } from "./mage-with.ts";

const spell = (name, system = {}) => ({ type: "spell", name, system });
const UNDERTOW = spell("Undertow", { domain: "tide" });

/** A player's mage with Intelligence 2, the domain Ember and these spells, as the player and the GM see them. */
async function mage(...spells) {
  const { table, gm, player, actor } = await mageWith(spells);
  const [sheet, gmSheet] = [player, gm].map((client) => partsOf(table, client, client.actor("Mage")));
  return {
    ...{ table, gm, player, actor, sheet, gmSheet },
    book: () => sheet.view("spellbook"),
    written: () => plain(actor.items.filter(({ type }) => type === "spell").map(({ name }) => name)),
    box: (name, tick) => `items.${actor.items.getName(name).id}.system.${tick}`,
  };
}

test("a character whose rule set has no spells has no spellbook, and is told so", async () => {
  const table = await openTable();
  const [player] = await sit(table, "Player 1");
  const sheet = partsOf(table, player, player.actor("Fighter"));
  expect(sheet.shows("spellbook")).toBe(false);
  await sheet.drop(new player.Item.implementation(spell("Knack")));
  expect(player.notices.at(-1).message).toBe("Fighter has no spellbook.");
  expect(player.item("Fighter", "Knack")).toBeUndefined();
});

test("a dropped spell is written once, and unlearnt", async () => {
  const { player, actor, sheet, written } = await mage();
  const knack = new player.Item.implementation(spell("Knack", { mastered: true, memorised: true, read: true }));
  await sheet.drop(knack);
  await sheet.drop(knack);
  expect([written(), player.notices.at(-1).message]).toEqual([["Knack"], "Knack is already in this spellbook."]);
  expect(plain(actor.items.getName("Knack").system)).toMatchObject({ mastered: false, memorised: false, read: false });
});

test("a player cannot write a spell outside their domains by a drop, a script or an edit", async () => {
  const { table, player, actor, sheet, written } = await mage(spell("Glow", { domain: "ember" }));
  const glow = actor.items.getName("Glow");
  const drop = () => sheet.drop(new player.Item.implementation(UNDERTOW));
  const script = () => actor.createEmbeddedDocuments("Item", [UNDERTOW]);
  for (const route of [drop, script, () => partsOf(table, player, glow).enter("system.domain", "Tide")]) {
    await route();
    expect(player.notices.splice(0)).toMatchObject([{ message: expect.stringContaining("Tide is not one of their") }]);
  }
  expect([written(), glow.system.domain]).toEqual([["Glow"], "ember"]);
  await sheet.press("toggleDomain", { id: "tide" });
  await drop();
  expect(written()).toEqual(["Glow", "Undertow"]);
});

test("the GM writes a spell outside the domains only after confirming", async () => {
  const { gm, gmSheet, written } = await mage();
  const asked = answering(gm, false, true);
  for (const left of [[], ["Undertow"]]) {
    await gmSheet.drop(new gm.Item.implementation(UNDERTOW));
    expect(written()).toEqual(left);
  }
  expect(asked[0]).toContain("Tide is not one of their domains. Allow it anyway?");
});

test("reading past the limit is refused, unless the GM allows it", async () => {
  const read = ["Spark", "Glow"].map((name) => spell(name, { read: true }));
  const { gm, player, actor, sheet, gmSheet, book, box } = await mage(...read, spell("Knack"));
  await sheet.enter(box("Knack", "read"), true);
  expect(player.notices.at(-1).message).toContain("Mage can memorise 2 spells at most, not 3.");
  expect(actor.items.getName("Knack").system.read).toBe(false);
  answering(gm, true);
  await gmSheet.enter(box("Knack", "read"), true);
  expect(JSON.stringify(await book())).toContain("not 3");
  const card = await player.roll("Mage", "guardian.rest");
  await gm.pick(card, gm.api.choices(card.id).find(({ label }) => label.includes("Allow it")).option);
  expect((await book()).tally).toContain("Memorised 3/2");
});

test("the GM marks a spell as memorised with no rest, and is asked past the limit", async () => {
  const { gm, gmSheet, book, box } = await mage(spell("Glow"), spell("Spark"));
  await gm.set("Mage", { "system.spellLimit": 1 });
  const asked = answering(gm, false);
  for (const name of ["Spark", "Glow"]) await gmSheet.enter(box(name, "memorised"), true);
  expect(asked).toHaveLength(1);
  expect((await book()).spells.map(({ state }) => state)).toEqual(["Not memorised", "Memorised"]);
});

test("a major consequence stays used after its state is cleared, until the GM resets it", async () => {
  const { gm, player, sheet, gmSheet } = await mage();
  player.dice({ d10: [1, 1] });
  const card = await player.roll("Mage", "guardian.standFirm");
  for (const words of ["Something worse", "Incapacitated"]) {
    await player.pick(card, player.api.choices(card.id).find(({ label }) => label.includes(words)).option);
  }
  await sheet.press("toggleState", { id: "incapacitated" });
  expect([player.states("Mage"), (await sheet.view("states")).marks]).toEqual([[], "Incapacitated"]);
  answering(gm, true);
  await gmSheet.press("resetMarks");
  expect((await sheet.view("states")).marks).toBe("");
});

test("Fatigued counts up and down, beside other states", async () => {
  const { player, sheet } = await mage();
  for (const action of ["toggleState", "raiseState", "raiseState", "lowerState"]) {
    await sheet.press(action, { id: "fatigued" });
  }
  await sheet.press("toggleState", { id: "paralysed" });
  expect(player.states("Mage")).toEqual(["fatigued", "fatigued", "paralysed"]);
  expect((await sheet.view("states")).states.find(({ id }) => id === "fatigued").level).toBe(2);
});
