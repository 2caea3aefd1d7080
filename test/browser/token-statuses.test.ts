import { expect, test } from "vitest";
import { withActor } from "./sheets-table.ts";
import { openTable } from "./table.ts";

test("a token offers its own states, and draws them and the defeated mark", async () => {
  const table = await openTable();
  const gm = await table.join("GM");
  const icons = (name) => gm.token(name).locator(".pg-token-statuses > [role=img]");
  await gm.token("Fighter").locator("[data-control=statuses]").press("Enter");
  const offered = gm.page.getByRole("menuitemcheckbox");
  expect((await offered.allInnerTexts()).sort()).toEqual(["Dazed", "Dead", "Miserable", "Weakened"]);
  await gm.press(offered.filter({ hasText: "Dazed" }));
  await withActor(gm, "Ogre", `void (await actor.update({ "system.resources.hp.value": 0 }))`);
  await expect.poll(() => icons("Fighter").getAttribute("aria-label")).toBe("Dazed");
  await expect.poll(() => icons("Ogre").getAttribute("aria-label")).toBe("Dead");
});

test("a state that shares its id with Dungeon's has its own name on the HUD, the token and the sheet", async () => {
  const gm = await (await openTable()).join("GM");
  const manor = {
    id: "manor",
    text: { en: { name: "Manor", "state-dazed": "Haunted" } },
    attributes: ["lore"],
    attributeRange: [0, 3],
    resources: [],
    states: [{ id: "dazed", hinders: ["lore"] }],
    scales: [{ dice: "2d6", bands: [{ id: "miss" }, { id: "success", from: 7 }] }],
    moves: [],
  };
  const register = `game.system.api.registerRuleset(${JSON.stringify(manor)})`;
  await withActor(gm, "Ranger", `void (${register}, await actor.update({ "system.ruleset": "manor" }))`);
  await gm.token("Ranger").locator("[data-control=statuses]").press("Enter");
  const offered = gm.page.getByRole("menuitemcheckbox");
  expect((await offered.allInnerTexts()).sort()).toEqual(["Dead", "Haunted"]);
  await gm.press(offered.filter({ hasText: "Haunted" }));
  const icon = gm.token("Ranger").locator(".pg-token-statuses > [role=img]");
  await expect.poll(() => icon.getAttribute("aria-label")).toBe("Haunted");
  const sheet = await (await gm.openSheet("Ranger")).innerHTML();
  expect(sheet).toContain("Haunted");
  expect(sheet).not.toMatch(/Dazed|dazed\.svg/);
});
