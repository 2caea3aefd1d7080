import { expect, test } from "vitest";
import { plain, refusal, sit } from "./play.ts";
import { openTable } from "./table.ts";

const toast = { kind: "inn.toast", title: ({ to }) => `To ${to}`, play: (play) => play.note("Cheers") };

async function atTheInn(user = "GM") {
  const table = await openTable();
  const [client] = await sit(table, user);
  return { table, client, api: client.api };
}

test("a feature with a mistake in it is refused by name, and adds nothing", async () => {
  const { api } = await atTheInn();
  const mistakes = [
    [{ rollables: [] }, "feature.rollables: expected a function"],
    [{ opens: { cellar: "door" } }, "feature.opens.cellar: expected a function"],
    [{ links: { "a|b": () => {} } }, "feature.links: expected words in lower case"],
    [{ api: { roll: () => {} } }, "feature.api: expected names that the API does not have yet"],
    [{ gmButtons: [{ directory: "scenes", label: "Go", press() {} }] }, "feature.gmButtons[0].directory"],
    [{ cards: [{ kind: "inn.brawl", title: () => "" }] }, "card.play: expected a function"],
  ];
  for (const [members, message] of mistakes) {
    expect(() => api.registerFeature({ id: "inn", cards: [toast], ...members })).toThrow(message);
  }
  expect(() => api.registerFeature()).toThrow("feature: expected an object");
  await expect(api.postCard({ kind: toast.kind })).rejects.toThrow("card.kind");
});

test("a module's call joins the API, and no call can be replaced", async () => {
  const { api } = await atTheInn();
  api.registerFeature({ id: "inn", api: { priceOfAle: () => 2 } });
  expect(api.priceOfAle()).toBe(2);
  expect([Reflect.set(api, "roll", null), Reflect.deleteProperty(api, "takeTurn")]).toEqual([false, false]);
});

test("a module's card takes a roll mode, fires the hooks, and is posted only for one's own actor", async () => {
  const { table, client, api } = await atTheInn("Player 1");
  api.registerFeature({ id: "inn", cards: [toast] });
  const heard = [];
  for (const hook of ["preRoll", "roll"]) client.Hooks.on(`tirada.${hook}`, ({ kind }) => void heard.push(hook, kind));
  const actor = client.actor("Fighter");
  const card = await api.postCard({ kind: toast.kind, actor, to: "<b>us</b>" }, { rollMode: "gmroll" });
  await table.idle();
  expect(plain(card.system.start)).toMatchObject({ to: "<b>us</b>", ruleset: "dungeon", actor: { uuid: actor.uuid } });
  expect([card.whisper.length, card.content]).toEqual([1, "<p>To &lt;b&gt;us&lt;/b&gt;</p>"]);
  expect(heard).toEqual(["preRoll", toast.kind, "roll", toast.kind]);

  expect(await refusal(api.postCard({ kind: toast.kind, actor: client.actor("Ogre") }))).toBe("refusal.notYours");
  await expect(api.postCard({ kind: toast.kind, actor, round: 1n })).rejects.toThrow("card: expected plain data");
  expect(client.game.messages.size).toBe(1);
});

test("a module whose list of rollables fails is named, and the actor's other rolls go on", async () => {
  const { table, client, api } = await atTheInn();
  api.registerFeature({ id: "inn", rollables: () => [{ id: "drink" }] });
  expect(plain(api.rollables(client.actor("Ogre"))).map(({ id }) => id)).toContain("attack");
  expect(table.takeErrors()).toEqual([expect.stringMatching(/Feature "inn": rollable "drink": expected a function/)]);
});
