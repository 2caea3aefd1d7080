import { expect, test } from "vitest";
import { openTable } from "../system/table";
import { buildFixture, table as layout } from "./core-fixture";

const { systemDir } = await buildFixture();

test("a tab that drops off for a moment never gets what it missed, and sends what it kept", async () => {
  const table = await openTable({ systemDir, table: layout });
  const [gm, player] = [await table.join("GM"), await table.join("Player 1")];
  const heard = [];
  for (const event of ["disconnect", "connect"]) gm.game.socket.on(event, () => heard.push(event));
  table.world.disconnect("GM");
  await player.game.actors.getName("Knight").update({ name: "Sir Knight" });
  const posting = gm.ChatMessage.create({ content: "Late" });
  await table.idle();
  expect([player.game.users.activeGM, player.game.messages.size]).toEqual([null, 0]);
  table.world.reconnect();
  await posting;
  await table.idle();
  expect([heard, player.game.users.activeGM.name, player.game.messages.size]).toEqual([
    ["disconnect", "connect"],
    "GM",
    1,
  ]);
  const { id } = gm.game.actors.getName("Knight");
  const [stored] = await gm.CONFIG.DatabaseBackend.get(gm.Actor, { query: { _id: id } });
  expect([stored.name, gm.game.actors.get(id).name]).toEqual(["Sir Knight", "Knight"]);
});
