import { describe, expect, test } from "vitest";
import { plain, sit } from "./play.ts";
import { openTable } from "./table.ts";

async function gmAt(name) {
  const table = await openTable({ table: name });
  const [gm] = await sit(table, "GM");
  const actors = gm.canvas.tokens.placeables.map(({ actor }) => actor);
  return { table, gm, actors };
}

/** The uuid that a hotbar macro would hold for a rollable, if it can have a macro. */
function uuidFor(actor, { id, kind }) {
  if (kind === "turn") return actor.uuid;
  return actor.items.find((item) => item.id === id || `skill:${item.system.key}` === id)?.uuid;
}

describe("a blind roll is blind by id and by uuid", () => {
  test.each([
    ["dungeon", ["character move", "character action", "npc weapon"]],
    ["guardian", ["character spell"]],
    ["skills", ["character skill", "character weapon", "npc skill", "npc weapon"]],
    ["eidos", ["traveller turn"]],
  ])("at the %s table", async (name, kinds) => {
    const { table, gm, actors } = await gmAt(name);
    const foe = actors.find(({ type }) => type === "npc");
    await foe?.createEmbeddedDocuments("Item", [{ type: "gear", name: "Club", system: { weapon: "melee" } }]);
    for (const wanted of kinds) {
      const found = actors.flatMap((actor) =>
        plain(gm.api.rollables(actor)).flatMap((each) =>
          `${actor.type} ${each.kind}` === wanted ? { actor, each } : [],
        ),
      );
      const { actor, each } = found.find(({ actor, each }) => uuidFor(actor, each)) ?? found[0];
      const options = { rollMode: "blindroll", override: true, targets: [actors.find((other) => other !== actor)] };
      const uuid = uuidFor(actor, each);
      const routes = [() => gm.api.roll(actor, each.id, options), uuid ? () => gm.api.rollItem(uuid, options) : []];
      for (const route of routes.flat()) {
        const card = await route();
        expect([card?.blind, card?.whisper.length, ...gm.notices], `${wanted}: ${route}`).toEqual([true, 1]);
        await table.idle();
        await card.delete();
      }
    }
  });
});

describe("at the skills table", () => {
  async function armed() {
    const { table, gm, actors } = await gmAt("skills");
    const [hero, foe] = [actors[0], actors.find(({ type }) => type === "npc")];
    const club = { type: "gear", name: "Club", system: { weapon: "melee", damage: "+2" } };
    const [own] = await hero.createEmbeddedDocuments("Item", [club]);
    const [foes] = await foe.createEmbeddedDocuments("Item", [club]);
    const startOf = async (rolling) => {
      const card = await rolling;
      await table.idle();
      return plain(card?.system.start);
    };
    return { gm, hero, foe, own, foes, startOf, skill: hero.items.find(({ type }) => type === "skill") };
  }

  test("a skill takes the same options by every route", async () => {
    const { gm, hero, foe, skill, startOf } = await armed();
    const options = { bonus: 2, reason: "Rope", difficulty: 11, hidden: true, combat: true, targets: [foe] };
    const start = await startOf(gm.api.rollItem(skill.uuid, options));
    expect(start.task).toEqual({ difficulty: 11, hidden: true, combat: true, opponent: foe.uuid });
    expect(start.modifiers).toContainEqual({ source: "Rope", value: 2 });
    const same = { ...start, faces: expect.any(Array) };
    expect(await startOf(gm.api.roll(hero, `skill:${skill.system.key}`, options))).toEqual(same);
    expect(await startOf(gm.api.rollCheck(hero, skill.system.key, options))).toEqual(same);
  });

  test("a weapon takes its target, bonus, difficulty and damage mode", async () => {
    const { gm, hero, foe, own, foes, startOf } = await armed();
    gm.target(foe.token?.name ?? foe.name);
    const options = { bonus: 1, reason: "Ambush", difficulty: 5, damageMode: "advantage" };
    const start = await startOf(gm.api.rollItem(own.uuid, options));
    expect(start).toMatchObject({ weapon: "Club", task: { opponent: foe.uuid, difficulty: 5, attack: true } });
    expect(start.modifiers).toContainEqual({ source: "Ambush", value: 1 });
    expect(start.damage.mode).toBe("advantage");
    expect(await startOf(gm.api.roll(hero, own.id, options))).toEqual({ ...start, faces: expect.any(Array) });

    for (const key of ["mode", "damageMode"]) {
      const blow = await startOf(gm.api.rollItem(foes.uuid, { targets: [hero], [key]: "disadvantage" }));
      expect(blow).toMatchObject({ weapon: "Club", task: { opponent: hero.uuid }, damage: { mode: "disadvantage" } });
    }
  });

  test("a call for help and a request keep a roll mode that was asked for, but not one that was left on", async () => {
    const { gm, hero, skill } = await armed();
    const { key } = skill.system;
    const whispers = async (options) => [
      (await gm.api.rollCheck(hero, key, { askForHelp: true, ...options })).whisper.length > 0,
      (await gm.api.requestRoll({ skill: key, actors: [hero], ...options })).whisper.length > 0,
    ];
    expect(await whispers({ rollMode: "gmroll" })).toEqual([true, true]);
    await gm.setRollMode("gmroll");
    expect(await whispers({})).toEqual([false, false]);
  });

  test("a roll mode that does not exist is refused, and nothing is posted", async () => {
    const { gm, hero, foe, own, foes, skill } = await armed();
    const before = gm.game.messages.size;
    for (const { uuid } of [skill, own]) await gm.api.rollItem(uuid, { rollMode: "loud", targets: [foe] });
    await gm.api.rollItem(foes.uuid, { rollMode: "loud", targets: [hero] });
    expect(gm.notices.map(({ message }) => message)).toEqual(Array(3).fill(expect.stringContaining("rollMode")));
    expect(gm.game.messages.size).toBe(before);
  });
});
