import { expect, test } from "vitest";
import { openTable } from "../table.ts";

test("the rules journal shows its example links as text to copy, in the reader's language", async () => {
  const table = await openTable({ table: "skills" });
  const player = await table.join("Player 1", { lang: "gl" });
  const journal = await player.open(await player.openPack("skills-rules"), "Como xogar con tiradas de habilidade");
  await journal.getByRole("button", { name: "Ligazóns de tirada" }).click();
  const examples = journal.locator("td code");
  await expect.poll(() => examples.allTextContents()).toContain("[[/check athletics 8]]");
  expect(await journal.locator(".tirada-link").count()).toBe(0);
  await player.screenshot("skills-journal");
});
