import { expect, test } from "vitest";
import { plain, sit } from "./play.ts";
import { openTable } from "./table.ts";

async function sitDown() {
  const table = await openTable({ foundry: 14 });
  const [gm, one] = await sit(table, "GM", "Player 1");
  return { table, gm, one };
}

test("a player who speaks in character posts a public card, and no speech bubble", async () => {
  const { gm, one } = await sitDown();
  const bubbles = [];
  gm.Hooks.on("chatBubbleHTML", (token) => void bubbles.push(token.name));
  await one.setRollMode("ic");
  const card = await one.roll("Fighter", "dungeon.persuade");
  expect([plain(card.whisper), bubbles]).toEqual([[], []]);
  await one.ChatMessage.create({ content: "Hello", speaker: card.speaker });
  await expect.poll(() => bubbles).toEqual(["Fighter"]);
});

test("a card follows a module's own message mode, and stays private once the module has gone", async () => {
  const { one } = await sitDown();
  const friend = one.game.users.getName("Player 2").id;
  const { modes } = one.CONFIG.ChatMessage;
  modes.aside = { label: "Aside", icon: "", handler: (data) => void (data.whisper = [friend]) };
  expect(plain((await one.roll("Fighter", "dungeon.persuade", { rollMode: "aside" })).whisper)).toEqual([friend]);
  await one.setRollMode("aside");
  expect(plain((await one.roll("Fighter", "dungeon.persuade")).whisper)).toEqual([friend]);

  delete modes.aside;
  expect(plain((await one.roll("Fighter", "dungeon.persuade")).whisper)).toEqual([one.game.users.getName("GM").id]);
  await expect(one.roll("Fighter", "dungeon.persuade", { rollMode: "aside" })).rejects.toThrow("rollMode: expected");
});
