import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { derive, isSettled } from "../../src/engine/card/derive.ts";
import "../../src/games/index.ts";
import { root } from "../../tools/paths.ts";
import { plain } from "../system/play.ts";

export const FROZEN = path.join(root, "test", "frozen");

export function frozenFormats() {
  return readdirSync(FROZEN).flatMap((name) => (/^format-\d+$/.test(name) ? Number(name.slice(7)) : []));
}

/** `world` is what the server stored. `record` is what the release that made it saw in it. */
export function readFrozen(format) {
  const read = (name) => readFileSync(path.join(FROZEN, `format-${format}`, name), "utf8");
  return {
    world: JSON.parse(read("world.json")),
    record: JSON.parse(read("record.json")),
    homebrew: read("homebrew.yaml"),
  };
}

/** The numbers and states that cards change, by each token's name. */
export function gauges({ canvas }) {
  const values = (pools = {}) => Object.entries(pools).map(([id, { value }]) => `${id} ${value}`);
  const read = ({ system, effects }) => [
    ...values(system.resources),
    ...(system.carried ?? []).map(() => "carried"),
    ...effects.contents.flatMap(({ statuses }) => [...statuses]),
  ];
  return plain(
    Object.fromEntries(canvas.tokens.placeables.map(({ name, actor }) => [name, read(actor).sort().join(", ")])),
  );
}

export const cardIn = (client, id) => plain(client.game.messages.get(id).system.toObject());

export const offered = (client, id) => plain(client.api.choices(id)).map(({ ask, option }) => `${ask} ${option}`);

/** The choices that a card still needs, and whether it has dice or effects to come. */
export function outstanding(gm, id) {
  const play = derive(cardIn(gm, id));
  const needed = play.asks.filter(({ optional }) => !optional).map(({ key }) => key);
  return { needed, unsettled: !isSettled(play) };
}

export function isOpen(gm, id) {
  const { needed, unsettled } = outstanding(gm, id);
  return unsettled || needed.length > 0;
}

/** The GM takes the first offer of each choice that a card needs, and finishes any card that this calls for. */
export async function finish(gm, id) {
  for (let step = 0; isOpen(gm, id); step++) {
    const { needed, unsettled } = outstanding(gm, id);
    const choice = plain(gm.api.choices(id)).find(({ ask }) => needed.includes(ask));
    if (step > 30 || !(unsettled || choice)) throw new Error(`Card ${id} is stuck at: ${needed.join(", ")}`);
    if (unsettled) await gm.resume({ id });
    else {
      const targets = [gm.actor("Goblin 1").uuid];
      const answer = await gm.pick({ id }, choice.option, { ask: choice.ask, text: "2", targets });
      if (answer) await finish(gm, answer.id);
    }
  }
}
