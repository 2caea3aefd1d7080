import { expect, test } from "vitest";
import { partsOf } from "./sheet-parts.ts";
import { evening, plain, sit } from "./play.ts";
import { openTable } from "./table.ts";

const alone = async (options) => (await sit(await openTable(options), "GM"))[0];

test("a hand-made actor's token has a nameplate and its picture, and a player's sees", async () => {
  const gm = await alone();
  for (const type of ["character", "traveller", "party", "npc"]) {
    const actor = await gm.Actor.create({ name: "New", type });
    const img = `systems/tirada/assets/icons/${type}.svg`;
    const token = { displayName: 30, texture: { src: img }, sight: { enabled: type !== "npc" } };
    expect(plain(actor.toObject()), type).toMatchObject({ img, prototypeToken: token });
  }
  const given = await gm.Actor.create({ name: "Given", type: "character", img: "given.png" });
  expect(given.prototypeToken.texture.src).toBe("given.png");
});

test("each new portrait reaches the tokens that showed the old one, and leaves a disguise alone", async () => {
  const gm = await alone();
  const made = await gm.Actor.create({ name: "New", type: "character" });
  for (const actor of [made, gm.actor("Fighter")]) {
    for (const img of ["first.png", "second.png"]) await actor.update({ img });
    expect(actor.prototypeToken.texture.src).toBe("second.png");
  }
  await expect.poll(() => gm.token("Fighter").document.texture.src).toBe("second.png");

  await gm.set("Fighter", { "prototypeToken.texture.src": "mask.png" });
  await gm.token("Fighter").document.update({ "texture.src": "mask.png" });
  await gm.set("Fighter", { img: "third.png" });
  const tokens = [gm.actor("Fighter").prototypeToken, gm.token("Fighter").document];
  expect(tokens.map(({ texture }) => texture.src)).toEqual(["mask.png", "mask.png"]);
});

test("damage, its undoing and an edit float over the token, for those who can see it", async () => {
  const { gm, one } = await evening();
  const floated = (client) => {
    const texts = [];
    client.canvas.interface.createScrollingText = async (_origin, text) => void texts.push(text);
    return texts;
  };
  const [forGM, forPlayer] = [floated(gm), floated(one)];
  const card = await gm.api.applyDamage([gm.actor("Goblin 1")], 2, { pierce: true });
  await gm.undo(card);
  await gm.set("Fighter", { "system.resources.xp.value": 1 });
  await gm.set("Fighter", { "system.resources.hp.value": 15 });
  expect(forPlayer).toEqual(["−2", "+2", "−5"]);

  await gm.token("Goblin 1").document.update({ hidden: true });
  await gm.token("Goblin 2").document.update({ disposition: -2 });
  for (const goblin of ["Goblin 1", "Goblin 2"]) await gm.set(goblin, { "system.resources.hp.value": 2 });
  expect([forGM.slice(3), forPlayer.slice(3)]).toEqual([["−4", "−4"], []]);
});

test("a token's bar takes changes and values within the rules' limits, and never stores an effect's bonus", async () => {
  const gm = await alone();
  const fighter = gm.actor("Fighter");
  const after = async (...edit) => (await fighter.modifyTokenAttribute(...edit), gm.value("Fighter"));
  expect(await after("resources.hp", -3, true)).toBe(17);
  expect(await after("resources.hp", 9, true)).toBe(20);
  expect(await after("resources.hp", -99, true)).toBe(0);
  expect(await after("resources.hp", 99)).toBe(20);
  expect(await after("resources.hp", 10)).toBe(10);
  await fighter.modifyTokenAttribute("resources.xp.value", -2, true, false);
  expect(gm.value("Fighter", "xp")).toBe(0);

  const changes = [{ key: "system.resources.hp.value", mode: 2, value: "2" }];
  const [effect] = await fighter.createEmbeddedDocuments("ActiveEffect", [{ name: "Blessed", changes }]);
  expect([await after("resources.hp", -3, true), await after("resources.hp", 7)]).toEqual([9, 7]);
  await effect.delete();
  expect(gm.value("Fighter")).toBe(5);
});

test("a renamed character's token and cards follow, and a renamed monster's token does not", async () => {
  const gm = await alone();
  const [fighter, ogre] = [gm.token("Fighter"), gm.token("Ogre")];
  await ogre.actor.update({ name: "Count Vorn" });
  await gm.set("Fighter", { name: "Bo" });
  expect([fighter.name, ogre.name]).toEqual(["Bo", "Ogre"]);
  expect((await gm.roll("Bo", "dungeon.persuade")).speaker.alias).toBe("Bo");
});

test("a monster's move whose edit was cut short between its two writes still plays", async () => {
  const gm = await alone();
  const definition = { id: "world.stomp", effects: [{ type: "resource", resource: "hp", by: -1 }] };
  const flags = { tirada: { heldDefinition: JSON.stringify(definition) } };
  const ogre = gm.actor("Ogre");
  await ogre.createEmbeddedDocuments("Item", [{ type: "move", name: "Stomp", flags, system: { definition: null } }]);
  await gm.roll("Ogre", "world.stomp");
  expect(gm.value("Ogre")).toBe(15);
});

test.each([13, 14])("a deleted clock leaves a party's unlinked token on v%i, and all else stays", async (foundry) => {
  const { table, gm, one } = await evening({ foundry });
  const party = await gm.Actor.create({ name: "Band", type: "party", sort: 300 });
  await gm.canvas.scene.createEmbeddedDocuments("Token", [{ name: "Band", actorId: party.id, actorLink: false }]);
  const before = plain(party.toObject());
  const [id] = Object.keys(before.system.clocks);
  gm.foundry.applications.api.DialogV2.confirm = async () => true;
  await partsOf(table, gm, party).press("deleteClock", { id });
  for (const client of [gm, one]) expect(plain(client.actor("Band").system.clocks)).toEqual({});
  expect(plain(party.toObject())).toEqual({
    ...before,
    system: { ...before.system, clocks: {} },
    _stats: expect.anything(),
  });
});
