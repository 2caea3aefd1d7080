import { readFileSync } from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { listFiles } from "../list-files.ts";
import { systemDir } from "../paths.ts";
import type { Row } from "./measure.ts";
import type { Stage } from "./tabs.ts";

const MOST_KB = 130;

function gzippedKB(files: string[]): number {
  return files.reduce((sum, file) => sum + gzipSync(readFileSync(path.join(systemDir, file))).length, 0) / 1000;
}

function sizeRow(what: string, files: string[]): Row {
  return { what, figure: `${gzippedKB(files).toFixed(1)} KB`, detail: `${files.length} files` };
}

/** The system's scripts and styles that a player's browser fetches to join, open their sheet, roll and pick. */
export async function measureSize(stage: Stage): Promise<Row[]> {
  const server = await stage.serve("dungeon");
  await stage.join(server, "GM");
  const fetched = new Set<string>();
  const player = await stage.join(server, "Player 1", (page) =>
    page.on("request", (request) => {
      const file = /^\/systems\/tirada\/(.+\.(?:js|css))$/.exec(new URL(request.url()).pathname)?.[1];
      if (file) fetched.add(file);
    }),
  );
  await player.run("openOwnSheet");
  await player.run("decide", await player.run("hit"));
  const loaded = [...fetched];
  const shipped = [...listFiles(systemDir, ".js"), ...listFiles(systemDir, ".css")];
  return [
    {
      ...sizeRow("Gzipped script and style that a player loads", loaded),
      target: `${MOST_KB} KB`,
      met: gzippedKB(loaded) <= MOST_KB,
    },
    sizeRow("The same with the three parts that load on demand", shipped),
  ];
}
