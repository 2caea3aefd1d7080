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
