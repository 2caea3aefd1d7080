import { expect, test } from "vitest";
import { openTable } from "./table.ts";

test("each rule set's compendiums are in one folder, named in the reader's language until a GM renames it", async () => {
  const table = await openTable({ table: "dungeon" });
  const { game, Hooks } = await table.join("GM", { lang: "gl" });
  const homes = () => [
    ...new Set(game.packs.map(({ metadata, folder }) => `${metadata.name.split("-")[0]}: ${folder?.name}`)),
  ];
  expect(homes()).toEqual([
    "dungeon: Movementos de Alxube",
    "eidos: Viaxe polos Eidos",
    "guardian: Movementos do Guardián",
    "skills: Tiradas de habilidade",
  ]);

  // The playground cannot write a folder. Any update prepares it again from what is stored.
  const [dungeon, eidos] = ["dungeon", "eidos"].map((id) => game.packs.get(`tirada.${id}-rules`).folder);
  dungeon.name = dungeon._source.name = "Ours";
  eidos.name = eidos._source.name;
  Hooks.callAll("updateFolder", dungeon);
  expect(homes().slice(0, 2)).toEqual(["dungeon: Ours", "eidos: Viaxe polos Eidos"]);
});

test("a compendium's entries are still found by their translated names once they have been loaded", async () => {
  const table = await openTable({ table: "dungeon" });
  const { game } = await table.join("GM", { lang: "es" });
  await table.idle();
  for (const [id, name] of [
    ["dungeon-gear", "Espada"],
    ["eidos-tables", "(filas de la casa)"],
  ]) {
    const pack = game.packs.get(`tirada.${id}`);
    const names = () => pack.index.map((entry) => entry.name);
    const before = names();
    expect(before.join()).toContain(name);
    await pack.getDocuments();
    expect(names()).toEqual(before);
  }
});
