import { expect, test } from "vitest";
import { plain, refusal } from "../play.ts";
import { partsOf } from "../sheet-parts.ts";
import { mageWith } from "./mage-with.ts";

/** A player's mage with Intelligence 2, the domain Ember and three spells. */
async function mage(learnt = {}) {
  const spells = ["Glow", "Knack", "Spark"].map((name) => ({ type: "spell", name, system: learnt[name] ?? {} }));
  const { table, gm, player, actor } = await mageWith(spells);
  const sheet = partsOf(table, player, actor);
  const book = () => sheet.view("spellbook");
  return {
    table,
    gm,
    player,
    actor,
    sheet,
    book,
    states: async () => (await book()).spells.map(({ state }) => state),
    read: (name, on = true) => sheet.enter(`items.${actor.items.getName(name).id}.system.read`, on),
    rest: async () => player.pick(await player.roll("Mage", "guardian.rest"), "memorise"),
  };
}

test("a long rest memorises what was read, and puts aside what no longer is", async () => {
  const { gm, player, book, states, read, rest } = await mage();
  for (const name of ["Spark", "Glow"]) await read(name);
  expect(await states()).toEqual(["Not memorised", "Not memorised", "Not memorised"]);
  await rest();
  expect(await states()).toEqual(["Memorised", "Not memorised", "Memorised"]);
  expect((await book()).tally).toBe("Memorised 2/2 · Read 2/2");
  await read("Spark", false);
  await read("Knack");
  await rest();
  expect(await states()).toEqual(["Memorised", "Memorised", "Not memorised"]);
  expect(player.game.messages.contents.at(-1).export()).toContain("Spark is no longer memorised");
  await gm.undo(player.game.messages.contents.at(-1));
  expect(await states()).toEqual(["Memorised", "Not memorised", "Memorised"]);
});

test("the limit follows Intelligence, never below 0, until the character has one of their own", async () => {
  const { actor, sheet, book, read } = await mage();
  await sheet.enter("system.attributes.int", -1);
  expect((await book()).tally).toContain("Read 0/0");
  await sheet.enter("system.spellLimit", 3);
  for (const name of ["Spark", "Glow", "Knack"]) await read(name);
  expect((await book()).tally).toContain("Read 3/3");
  await sheet.enter("system.spellLimit", null);
  expect(actor.system.spellLimit).toBe(null);
  expect((await book()).tally).toContain("Read 3/0");
});

test("a 14 with greater effect forgets the spell, which cannot be cast until a long rest", async () => {
  const { table, player, actor, states, read, rest } = await mage({ Glow: { memorised: true, mastered: true } });
  const cast = () => player.api.rollItem(actor.items.getName("Glow").uuid);
  player.dice({ d10: [6, 6] });
  const card = await cast();
  await table.idle();
  for (const words of ["Greater effect", "It lasts longer"]) {
    await player.pick(card, player.api.choices(card.id).find(({ label }) => label.includes(words)).option);
  }
  expect((await states())[0]).toBe("Forgotten");
  const posted = player.game.messages.size;
  await cast();
  expect([player.notices.at(-1).message, player.game.messages.size]).toEqual(["Glow is not memorised.", posted]);
  await read("Glow");
  await rest();
  expect((await states())[0]).toBe("Memorised");
});

test("a domain that is known is never doubled, however it is typed", async () => {
  const { actor, sheet } = await mage();
  for (const text of ["Storm", "EMBER", "veil", "storm"]) await sheet.enter("domain", text);
  expect(plain(actor.system.domains)).toEqual(["ember", "Storm", "veil"]);
});

test("a spell cannot be given damage while its greater damage is words", async () => {
  const { table, player, actor } = await mage();
  const spell = actor.items.getName("Spark");
  const sheet = partsOf(table, player, spell);
  await sheet.enter("system.greater.damage", "It scorches");
  expect(await refusal(sheet.enter("system.damage", "2d4"))).toBe("spellbook.extraIsText");
  expect(player.game.i18n.localize("TIRADA.spellbook.extraIsText")).toContain("needs a formula");
  await sheet.enter("system.greater.damage", "");
  await sheet.enter("system.damage", "2d4");
  expect(spell.system.damage).toBe("2d4");
});
