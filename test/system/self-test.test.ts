import { assert, expect, test, vi } from "vitest";
import { sit } from "./play.ts";
import { openTable } from "./table.ts";

/** All that the server stores, less its stamps of when each document was written. */
const stored = (table) =>
  JSON.parse(JSON.stringify(table.dump(), (key, value) => (key === "_stats" ? undefined : value)));

/** Plays one batch of the self-test in Quench's place, and gives the titles that pass and the errors. */
async function selfTest(client, key) {
  // The importer, which a story uses, decodes a table as it loads.
  Object.getPrototypeOf(client).atob = atob;
  const batches = new Map();
  client.Hooks.callAll("quenchReady", { registerBatch: (name, declare) => batches.set(name, declare) });
  await vi.waitUntil(() => batches.size);
  const [stories, passed, failed] = [[], [], []];
  let clearUp;
  batches.get(key)({
    describe: (_title, declare) => declare.call({ timeout() {} }),
    it: (title, play) => stories.push({ title, play }),
    afterEach: (hook) => (clearUp = hook),
    assert,
  });
  for (const { title, play } of stories) {
    await play().then(
      () => passed.push(title),
      ({ message }) => failed.push(message),
    );
    await clearUp();
  }
  return { passed, failed };
}

test("a run clears up after one that was cut short, and a player's run changes nothing", async () => {
  const table = await openTable();
  const [gm] = await sit(table, "GM");
  const before = stored(table);
  gm.drop({ when: "after", nth: 6 });
  void selfTest(gm, "tirada.play");
  await expect.poll(() => table.world.activeUserIds).toEqual([]);
  await table.idle();
  const left = stored(table);
  expect(left).not.toEqual(before);

  const { passed, failed } = await selfTest(await table.join("Player 1"), "tirada.data");
  expect([passed, failed[0]]).toEqual([[], expect.stringContaining("Only the active GM")]);
  expect(stored(table)).toEqual(left);
  const [back] = await sit(table, "GM");
  expect((await selfTest(back, "tirada.data")).failed).toEqual([]);
  expect(stored(table)).toEqual(before);
});
