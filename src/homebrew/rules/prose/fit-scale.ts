import type { Scale } from "../../../engine/scale.ts";
import type { Span } from "./band-marks.ts";

/** The usual dice, with where a partial, a success and perhaps a critical start on them. */
const USUAL = [
  { dice: "2d6", starts: [7, 10], critical: [12, 13] },
  { dice: "2d10", starts: [11, 16], critical: [21, 20] },
];

export interface Fit {
  scale: Scale;
  /** The dice are neither stated nor the usual ones for these numbers. */
  guessed: boolean;
  /** The text's ranges overlap, leave a gap, or are more than four. */
  uneven: boolean;
}

/** The totals at which the text starts a band, lowest first. */
function startsOf(spans: Span[]): number[] {
  const starts = new Set(spans.flatMap(({ low }) => low ?? []));
  const [least, most] = [Math.min(...starts), Math.max(...starts)];
  const closedFirst = spans.some(({ low, high }) => low === least && high !== undefined);
  const top = spans.some(({ low, high }) => low === most && high === undefined);
  for (const { low, high } of spans) {
    if (high === undefined) continue;
    // "10–12" at the top of 2d6 is a success, and starts nothing above it.
    if (low === undefined ? high < least && !closedFirst : low === most && !top && low === least) starts.add(high + 1);
  }
  return [...starts].sort((a, b) => a - b);
}

function diceFor(success: number): string {
  if (success <= 6) return "1d6";
  return success <= 12 ? "2d6" : success <= 24 ? "2d10" : "1d100";
}

/** The dice and bands that fit the numbers in a move's text. */
export function fitScale(spans: Span[], dice: string | undefined): Fit {
  const own = startsOf(spans);
  const tables = dice === "1d20" || dice === "2d10" ? USUAL.toReversed() : USUAL;
  const usual = tables.find(({ starts, critical }) => own.every((start) => [...starts, ...critical].includes(start)));
  // "9−" or "7–11" leaves no room for the usual band that would start inside it.
  const free = (start: number): boolean =>
    own.includes(start) || !spans.some(({ low = -Infinity, high = -Infinity }) => low < start && start <= high);
  const critical = spans.some(({ name }) => name === "critical") && own.every((start) => usual?.starts.includes(start));
  const filled = usual ? [...usual.starts.filter(free), ...(critical ? usual.critical.slice(0, 1) : [])] : [];
  const all = [...new Set([...own, ...filled])].sort((a, b) => a - b);
  const starts = all.slice(0, 3);
  const ids = starts.length === 1 ? ["success"] : ["partial", "success", "critical"];
  const bands = [{ id: "miss" }, ...starts.map((from, index) => ({ id: ids[index] ?? "", from }))];
  const last = starts.at(-1) ?? 0;
  const ragged = spans.some(({ low, high }) => high !== undefined && (low ?? 0) < last && !starts.includes(high + 1));
  return {
    scale: { dice: dice ?? usual?.dice ?? diceFor(starts[ids.indexOf("success")] ?? 0), bands },
    guessed: !dice && !usual,
    uneven: ragged || all.length > 3,
  };
}

/** The bands that some text is for, lowest first. */
export function bandsOf({ bands }: Scale, { low, high, name }: Span): string[] {
  const ids = bands.map(({ id }) => id);
  if (name === "hit") return ids.slice(1);
  if (name === "success") return ids.slice(ids.indexOf(name));
  if (name) return ids.includes(name) ? [name] : [];
  if (low === undefined) return bands.filter(({ from = -Infinity }) => from < (high ?? 0)).map(({ id }) => id);
  return bands
    .filter(({ from = -Infinity }) => from === low || (from > low && from < (high ?? Infinity)))
    .map(({ id }) => id);
}
