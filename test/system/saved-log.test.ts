import { expect, test } from "vitest";
import { KINDS, kinds, tableFor } from "./card-kinds.ts";
import { seated } from "./play.ts";

/** A card as this user's saved log gives it, without the time. */
const saved = (seat, card) =>
  seat
    .own(card)
    .export()
    .replace(/^\[.+?] /, "");

test("the saved log gives a card's result, picks and effects, as far as each user may read them", async () => {
  const { table, gm, one, two, post } = await tableFor(kinds("move")[0]);
  const card = await post();
  expect(saved(two, card)).toContain("Waiting for Fighter");
  gm.dice({ d10: [7] });
  await one.pick(card, "avoid");
  expect(saved(gm, card)).toMatchInlineSnapshot(`
    "Fighter
    Melee
    With Sword
    Success: 12 [5, 5]
    STR +2
    Your blow lands. Choose how far to push it.
    > Keep clear of their attack (Player 1)
    Damage to Ogre (1d10): 7 [7]
    Ogre: HP −6 (now 10) · armour 1"
  `);
  expect(saved(two, card)).toBe(saved(gm, card).replace(" (now 10)", ""));
  expect(saved(seated(table, await table.join("Player 2", { lang: "es" })), card)).toMatch(/Éxito[^]*Ogre: /);

  await gm.undo(card);
  expect(saved(gm, card)).not.toMatch(/>|HP/);
  const said = await gm.ChatMessage.implementation.create({ content: "Good evening" });
  expect(saved(gm, said)).toContain("Good evening");
});

test.each(KINDS)("a saved $kind card is in words, and says nothing to those who may not read it", async (kind) => {
  const { table, gm, one, two, post } = await tableFor(kind);
  const card = await post();
  expect(saved(two, card).split("\n").length).toBeGreaterThan(2);
  expect(saved(two, card)).not.toMatch(/TIRADA|undefined|\[object/);
  await gm.own(card).update({ whisper: [gm.game.user.id], blind: true });
  await table.idle();
  const hidden = `${card.author.name}\nThis roll is private.`;
  expect([saved(one, card), saved(two, card)]).toEqual([hidden, hidden]);
  expect(saved(gm, card).split("\n").length).toBeGreaterThan(2);
});
