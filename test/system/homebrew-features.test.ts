import { expect, test } from "vitest";
import { moor } from "../moor-ruleset.ts";
import { plain, refusal, sit } from "./play.ts";
import { openTable } from "./table.ts";

async function onTheMoor() {
  const table = await openTable();
  const [gm, one] = await sit(table, "GM", "Player 1");
  for (const client of [gm, one]) client.api.registerRuleset(structuredClone(moor));
  const create = async (name, type, system, items) => {
    const ownership = { default: type === "npc" ? 0 : 3 };
    return (await gm.Actor.implementation.create({ name, type, system, items, ownership })).uuid;
  };
  const skill = (key, level) => ({ type: "skill", name: key, system: { key, group: "field", level } });
  const bo = await create("Bo", "character", { ruleset: "moor" }, []);
  const ada = await create("Ada", "character", { ruleset: "moor", bonds: [{ id: "a", with: bo, text: "Kin." }] }, [
    skill("hide", 2),
    skill("brawl", 1),
    { type: "gear", name: "Staff", system: { weapon: "melee", damage: "+1" } },
    { type: "spell", name: "Fog", system: { domain: "mist", memorised: true } },
  ]);
  const hound = await create("Hound", "npc", { resources: { hp: { value: 9, max: 9 } } }, [skill("track", 3)]);
  await table.idle();
  const idOf = (label) => one.api.rollables(ada).find((each) => each.label === label).id;
  const played = async (rolling) => {
    const card = await rolling;
    await table.idle();
    return card;
  };
  const heard = [];
  one.Hooks.on("tirada.roll", ({ subject, total, band }) => heard.push([subject, total, band]));
  return { table, gm, one, ada, bo, hound, idOf, played, heard };
}

test("a homebrew rule set with skills has checks and opposed checks", async () => {
  const { one, ada, hound, played, heard } = await onTheMoor();
  const skills = plain(one.api.rollables(ada)).filter(({ kind }) => kind === "skill");
  expect(skills.map(({ id }) => id).sort()).toEqual(["skill:brawl", "skill:hide", "skill:track"]);
  expect(one.api.odds(ada, "skill:hide")[0].chance).toBeCloseTo(10 / 36);
  one.dice({ d6: [3, 4, 3, 4] });
  await played(one.api.rollCheck(ada, "hide"));
  const opposed = await played(one.api.roll(ada, "skill:hide", { targets: [hound] }));
  expect(plain(opposed.system.start)).toMatchObject({ ruleset: "moor", opponent: { uuid: hound, level: 3 } });
  expect(heard).toEqual([
    ["hide", 9, "success"],
    ["hide", 9, "failure"],
  ]);
  expect(await refusal(one.api.rollCheck(ada, "athletics"))).toBe("check.noSkill");
});

test("its weapons attack with the skill that it names", async () => {
  const { gm, one, ada, hound, idOf, played, heard } = await onTheMoor();
  one.dice({ d6: [4, 4] }, { d4: [2] });
  await played(one.api.roll(ada, idOf("Staff"), { targets: [hound] }));
  expect(heard).toEqual([["brawl", 9, "success"]]);
  expect(gm.fromUuidSync(hound).system.resources.hp.value).toBe(6);
});

test("a request for its skill goes to its characters alone, and is answered on the card", async () => {
  const { gm, one, ada, bo, played, heard } = await onTheMoor();
  const asked = await played(gm.api.requestRoll({ skill: "hide", difficulty: 9 }));
  const who = plain(asked.system.start.who).map(({ uuid }) => uuid);
  expect(who.toSorted()).toEqual([ada, bo].sort());
  one.dice({ d6: [3, 4] });
  const answer = await one.pick(asked, `line${who.indexOf(ada)}`);
  expect(heard).toEqual([["hide", 9, "success"]]);
  expect(asked.system.log[0].id).toBe(answer.id);
  expect(await refusal(gm.api.requestRoll({ skill: "juggling" }))).toBe("check.noSkill");
});

test("it casts a spell with its own move, and aids with a bond", async () => {
  const { one, ada, bo, idOf, played, heard } = await onTheMoor();
  one.dice({ d6: [4, 4, 3, 4] });
  const cast = await played(one.api.roll(ada, idOf("Fog")));
  expect(cast.system.start.item.name).toBe("Fog");
  await played(one.api.rollMove(ada, "moor.steady", { ally: bo }));
  expect(heard).toEqual([
    ["moor.conjure", 8, "success"],
    ["moor.steady", 8, "success"],
  ]);
});
