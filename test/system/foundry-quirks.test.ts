import { expect, test } from "vitest";
import { evening, seated } from "./play.ts";
import { openTable } from "./table.ts";

test.each([13, 14])("a token bar or an effect finds the field under a key on v%i", async (foundry) => {
  const gm = await (await openTable({ foundry })).join("GM");
  const { BooleanField, NumberField, SchemaField, TypedObjectField } = gm.foundry.data.fields;
  // On v13, a plain TypedObjectField does not.
  const plain = new SchemaField({ map: new TypedObjectField(new NumberField()) });
  expect(plain.getField("map.hp") === undefined).toBe(foundry === 13);

  const { character, npc, party } = gm.CONFIG.Actor.dataModels;
  expect(npc.schema.getField("resources.hp.value")).toBeInstanceOf(NumberField);
  expect(party.schema.getField("clocks.doom.secret")).toBeInstanceOf(BooleanField);
  for (const path of ["resources.will.value", "resources.element.max", "attributes.str", "bonuses.will"])
    expect(character.schema.getField(path), path).toBeInstanceOf(NumberField);
  expect(character.schema.getField("resources")).toBeInstanceOf(TypedObjectField);
  expect(character.schema.getField("resources.hp.colour")).toBeUndefined();
});

test("a player's roll posts on v14, which refuses a player any subtype that has gmOnlyFields", async () => {
  const { table, one } = await evening({ foundry: 14 });
  const card = await one.roll("Fighter", "dungeon.recall");
  expect(table.source(card.uuid).author).toBe(one.game.user.id);
  const subtypes = Object.values(one.game.system.documentTypes).flatMap(Object.values);
  expect(subtypes.filter((subtype) => "gmOnlyFields" in subtype)).toEqual([]);
});

test("the referee starts although the server acknowledges no socket message", async () => {
  const table = await openTable();
  const gm = seated(table, await table.join("GM"));
  let acknowledged = false;
  gm.game.socket.emit("system.tirada", {}, () => (acknowledged = true));
  await gm.api.applyDamage([gm.actor("Goblin 1")], 2, { pierce: true });
  await expect.poll(() => gm.value("Goblin 1")).toBe(4);
  expect(acknowledged).toBe(false);
});
