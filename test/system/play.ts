import { openTable } from "./table.ts";

/** Data from a client's realm, as plain data that `expect` can compare. */
export const plain = (value) => (value === undefined ? value : JSON.parse(JSON.stringify(value)));

/** Adds short verbs for playing through the API. */
export function seated(table, client) {
  const { api } = client.game.system;
  const actor = (name) => client.token(name).actor;
  const own = (card) => client.game.messages.get(card.id);
  const settled = async (promise) => {
    const result = await promise;
    await table.idle();
    return result;
  };
  return Object.assign(client, {
    api,
    actor,
    own,
    value: (name, resource = "hp") => actor(name).system.resources[resource].value,
    set: (name, changes) => settled(actor(name).update(changes)),
    item: (name, item) => actor(name).items.find((each) => each.name === item),
    states: (name) => plain(actor(name).effects.contents.flatMap(({ statuses }) => [...statuses])),
    roll: (name, move, options) => settled(api.rollMove(actor(name), move, options)),
    options: (card) => plain(api.choices(card.id).map(({ option }) => option)),
    pick: (card, option, more) => settled(api.decide(card.id, { option, ...more })),
    undo: (card, decision) => settled(api.undo(card.id, decision)),
    resume: (card) => settled(api.resume(card.id)),
    /** Chooses the mode under the chat log, by its v13 name. */
    setRollMode: (mode) =>
      client.game.release.generation < 14
        ? client.game.settings.set("core", "rollMode", mode)
        : client.game.settings.set("core", "messageMode", mode.replace(/roll$/, "")),
    /** Sends a raw command over the socket, and gives the key of the refusal, or "done". */
    command(card, payload) {
      const id = payload.id ?? client.foundry.utils.randomID();
      return new Promise((resolve) => {
        client.game.socket.on("system.tirada", (reply) => {
          if (reply?.type === "reply" && reply.id === id) resolve(reply.refusal?.key ?? "done");
        });
        client.game.socket.emit("system.tirada", { type: "command", card: card.id, id, ...payload });
      });
    },
  });
}

/** The key of the reason for which something is refused. */
export const refusal = (promise) =>
  promise.then(
    () => "not refused",
    (error) => error.reason?.key ?? Promise.reject(error),
  );

/** Joins, and waits until the tab has made sure that it is its user's only one. */
export async function sit(table, ...users) {
  const clients = [];
  for (const user of users) clients.push(seated(table, await table.join(user)));
  await table.elapse(1000);
  return clients;
}

/** A table with the GM and both players. */
export async function evening(options = {}) {
  const table = await openTable(options);
  const [gm, one, two] = await sit(table, "GM", "Player 1", "Player 2");
  return { table, gm, one, two };
}

/** A table with the GM and Player 1, for a test in which Player 2 has no part. */
export async function duet(options = {}) {
  const table = await openTable(options);
  const [gm, one] = await sit(table, "GM", "Player 1");
  return { table, gm, one };
}
