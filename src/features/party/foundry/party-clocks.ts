import { CLOCK_SEGMENTS } from "./party-data.ts";
import { snapshotOf } from "../../../foundry/data/snapshot-of.ts";
import { hasUnlinkedTokens } from "../../../foundry/data/store-definition.ts";
import { confirm } from "../../../foundry/confirm.ts";
import { removing } from "../../../foundry/version.ts";
import { inWords, listed, t } from "../../../foundry/words.ts";
import { type Move } from "../../../engine/move.ts";
import { effectsOf } from "../../../engine/walk-move.ts";
import { clockName } from "../rules/party.ts";
import { refuse } from "../../../engine/rules-error.ts";
import type { Clock } from "../rules/party.ts";
import { say, textOf } from "../../../engine/text.ts";
import { setShown } from "../../../foundry/sheets/shown-values.ts";
import type { Action } from "../../../foundry/sheets/tirada-sheet.ts";

type Party = Actor.Implementation;

const MOST_SEGMENTS = 24;

function clockAt(party: Party, id: string): Clock {
  const clock = snapshotOf(party).system.clocks?.[id];
  return clock && (game.user.isGM || !clock.secret) ? clock : refuse("sheet.refusal.gone");
}

export function editClock(party: Party, id: string, change: Partial<Clock>): Promise<unknown> {
  const { value, max } = { ...clockAt(party, id), ...change };
  const parts = Object.entries({ ...change, value: Math.max(0, Math.min(value, max)) });
  return setShown(party, Object.fromEntries(parts.map(([part, to]) => [`system.clocks.${id}.${part}`, to])));
}

/** In v14, a deleted key stays on unlinked tokens until the actor's next plain update (Foundry issue 14131). */
async function removeClock(party: Party, id: string): Promise<void> {
  await party.update(removing(`system.clocks.${id}`));
  if (hasUnlinkedTokens(party)) await party.update({ name: party._source.name }, { diff: false });
}

export const clockActions: Record<string, Action<Party>> = {
  addClock: (party, { dataset: { id = foundry.utils.randomID(), secret } }) =>
    party.update({
      [`system.clocks.${id}`]: { name: "", value: 0, max: CLOCK_SEGMENTS, secret: secret !== undefined },
    }),
  tick: (party, { dataset: { id = "", by } }) => editClock(party, id, { value: clockAt(party, id).value + Number(by) }),
  setClock: (party, { dataset: { id = "", value } }) => editClock(party, id, { value: Number(value) }),
  async deleteClock(party, { dataset: { id = "" } }) {
    const name = clockName(id, clockAt(party, id));
    if (await confirm(t("sheet.delete"), say("sheet.askDelete", { name }))) await removeClock(party, id);
  },
};

/** Wedges of a circle of radius 1, clockwise from the top. Each is two arcs, as one cannot make a whole circle. */
function segments({ value, max }: Clock): object[] {
  const length = Math.min(max, MOST_SEGMENTS);
  const point = (step: number): string => {
    const angle = (2 * Math.PI * step) / length;
    return `${Math.sin(angle).toFixed(3)} ${(-Math.cos(angle)).toFixed(3)}`;
  };
  return Array.from({ length }, (_, index) => {
    const number = Math.round(((index + 1) * max) / length);
    return {
      path: `M0 0L${point(index)}A1 1 0 0 1 ${point(index + 0.5)}A1 1 0 0 1 ${point(index + 1)}Z`,
      filled: number <= value,
      sets: number === value ? number - 1 : number,
    };
  });
}

/** Clocks keep the order that they were made in, so that none moves from under someone who is renaming it. */
export function clocksView(party: Party, moves: Move[]): object {
  const clocks = snapshotOf(party).system.clocks ?? {};
  const ticks = moves.flatMap((move) =>
    effectsOf(move).flatMap((effect) => (effect.type === "clock" ? [{ id: effect.clock, move }] : [])),
  );
  const about = (id: string, name = ""): object => {
    const names = new Set(ticks.flatMap((tick) => (tick.id === id ? [inWords(textOf(tick.move, "name"))] : [])));
    return { id, label: inWords(clockName(id, { name })), tickedBy: listed([...names]) };
  };
  return {
    mostSegments: MOST_SEGMENTS,
    clocks: Object.entries(clocks)
      .filter(([, { secret }]) => game.user.isGM || !secret)
      .map(([id, clock]) => ({
        ...clock,
        ...about(id, clock.name),
        full: clock.value >= clock.max,
        segments: segments(clock),
      })),
    missingClocks: [...new Set(ticks.map(({ id }) => id))].filter((id) => !clocks[id]).map((id) => about(id)),
  };
}
