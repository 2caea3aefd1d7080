import type { Tab } from "./tabs.ts";

/** One line of the report. With no `met`, it is there only to inform. */
export interface Row {
  what: string;
  figure: string;
  target?: string;
  met?: boolean;
  detail?: string;
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;
}

async function spent(tabs: Tab[], work: () => Promise<unknown>): Promise<number> {
  const used = async (): Promise<number> =>
    (await Promise.all(tabs.map((tab) => tab.used()))).reduce((sum, each) => sum + each);
  const before = await used();
  await work();
  return (await used()) - before;
}

/** The processor time that `work` costs these tabs, less that of asking the first of them to do nothing. */
export async function cost(tabs: [Tab, ...Tab[]], work: () => Promise<unknown>): Promise<number> {
  const asking: number[] = [];
  for (let tries = 0; tries < 3; tries++) asking.push(await spent(tabs, () => tabs[0].run("nothing")));
  return (await spent(tabs, work)) - Math.min(...asking);
}

/** Takes turns between two measurements, changing which goes first, and gives the median of each. */
export async function interleaved(
  rounds: number,
  ...pair: [() => Promise<number>, () => Promise<number>]
): Promise<[number, number]> {
  const samples: [number[], number[]] = [[], []];
  for (let round = 0; round < rounds; round++) {
    for (const side of round % 2 ? ([1, 0] as const) : ([0, 1] as const)) {
      samples[side].push(await pair[side]());
    }
  }
  return [median(samples[0]), median(samples[1])];
}

function duration(ms: number): string {
  return `${ms.toFixed(ms < 100 ? 1 : 0)} ms`;
}

export function ratioRow(what: string, [ours, baseline]: [number, number], most: number): Row {
  const ratio = ours / baseline;
  const detail = `${duration(ours)} against ${duration(baseline)}`;
  return { what, figure: `${ratio.toFixed(2)}x`, target: `${most}x`, met: ratio <= most, detail };
}

/** The rows as a Markdown table. */
export function tableOf(rows: Row[]): string {
  const head = ["What", "Figure", "At most", "Met", "Detail"];
  const body = rows.map(({ what, figure, target = "", met, detail = "" }) => {
    return [what, figure, target, met === undefined ? "" : met ? "yes" : "NO", detail];
  });
  const widths = head.map((_, column) => Math.max(...[head, ...body].map((cells) => cells[column]?.length ?? 0)));
  return [head, widths.map((width) => "-".repeat(width)), ...body]
    .map((cells) => `| ${cells.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join(" | ")} |`)
    .join("\n");
}
