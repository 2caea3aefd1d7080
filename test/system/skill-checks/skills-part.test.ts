import { expect, test } from "vitest";
import { sit } from "../play.ts";
import { partsOf } from "../sheet-parts.ts";
import { openTable } from "../table.ts";

test("a full value follows its maximum, and any other only gives way to it", async () => {
  const table = await openTable({ table: "skills" });
  const [gm] = await sit(table, "GM");
  const ash = await gm.Actor.create({ name: "Ash", type: "character" });
  const sheet = partsOf(table, gm, ash);
  const pool = (id) => `${ash.system.resources[id].value}/${ash.system.resources[id].max}`;
  await sheet.enter("skills.athletics", 3);
  expect(pool("endurance")).toBe("11/11");
  await sheet.enter("system.bonuses.endurance", 2);
  expect(pool("endurance")).toBe("13/13");
  await sheet.enter("system.resources.endurance.value", 12);
  await sheet.enter("skills.athletics", 4);
  expect(pool("endurance")).toBe("12/14");
  await sheet.press("untrain", { id: "athletics" });
  expect([pool("endurance"), pool("will")]).toEqual(["10/10", "8/8"]);

  await sheet.enter("skills.conviction", 1);
  await partsOf(table, gm, ash.items.getName("Conviction")).enter("system.level", 4);
  expect(pool("will")).toBe("12/12");
});
