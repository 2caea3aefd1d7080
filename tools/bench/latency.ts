import { median, type Row } from "./measure.ts";
import type { Stage } from "./tabs.ts";

const ROUNDS = 3;
const TARGETS = [
  { count: 1, name: "1 target", most: 3.2 },
  { count: 10, name: "10 targets", most: 3.5 },
];

/** What a player waits for after pressing a card's button, with the GM and the player both far from the server. */
export async function measureLatency(stage: Stage, roundTripMs: number): Promise<Row[]> {
  const inRoundTrips = (ms: number): string => (ms / roundTripMs).toFixed(2);
  const server = await stage.serve("dungeon");
  const [gm, player] = [await stage.join(server, "GM"), await stage.join(server, "Player 1")];
  const tokens = await gm.run("placeMonsters", 10);
  await server.idle();
  const [rows, frames]: [Row[], number[]] = [[], []];
  for (const { count, name, most } of TARGETS) {
    const targets = tokens.slice(0, count);
    const card = await player.run("hit", targets);
    const pick = async (ms: number): Promise<{ damage: number; listed: number }> => {
      await server.idle();
      server.setLatency(ms / 2);
      const waited = await player.run("pressAndWatch", card, targets);
      await server.idle();
      server.setLatency(0);
      await gm.run("undo", card);
      if (ms) frames.push(waited.frames);
      return waited;
    };
    // This also has both tabs compile the code.
    await pick(0);
    const samples = [];
    for (let round = 0; round < ROUNDS; round++) samples.push(await pick(roundTripMs));
    const damage = median(samples.map((sample) => sample.damage));
    const listed = median(samples.map((sample) => sample.listed));
    rows.push({
      what: `Round trips from a pick to the damage: ${name}`,
      figure: inRoundTrips(damage),
      target: String(most),
      met: damage <= most * roundTripMs,
      detail: `of ${roundTripMs} ms each; listed on the card after ${inRoundTrips(listed)}`,
    });
  }
  const slowest = Math.max(...frames);
  const pressed = { what: "Frames until a button shows that it was pressed", figure: String(slowest), target: "1" };
  return [{ ...pressed, met: slowest <= 1, detail: `the slowest of ${frames.length} presses` }, ...rows];
}
