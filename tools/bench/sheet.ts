import { cost, interleaved, ratioRow, type Row } from "./measure.ts";
import type { Stage } from "./tabs.ts";

const ROUNDS = 3;

export async function measureSheet(stage: Stage): Promise<Row[]> {
  const gm = await stage.join(await stage.serve("dungeon"), "GM");
  const ids = { 500: await gm.run("characterWith", 500), 50: await gm.run("characterWith", 50) };
  const draw = (count: 500 | 50, close: boolean) => async (): Promise<number> => {
    await gm.collectGarbage();
    let shown = 0;
    const spent = await cost([gm], async () => (shown = await gm.run("drawSheet", ids[count])));
    if (shown < count) throw new Error(`The sheet holds ${shown} of its ${count} items.`);
    if (close) await gm.run("closeSheet", ids[count]);
    return spent;
  };
  // The first sheet to open also fetches and compiles the templates.
  await draw(50, true)();
  const opening = await interleaved(ROUNDS, draw(500, true), draw(50, true));
  for (const id of Object.values(ids)) await gm.run("drawSheet", id);
  const redrawing = await interleaved(ROUNDS, draw(500, false), draw(50, false));
  return [
    ratioRow("Opening a sheet of 500 items against 50", opening, 11),
    ratioRow("Redrawing a sheet of 500 items against 50", redrawing, 11),
  ];
}
