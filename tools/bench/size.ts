import { readFileSync } from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { listFiles } from "../list-files.ts";
import { systemDir } from "../paths.ts";
import type { Row } from "./measure.ts";
import type { Stage } from "./tabs.ts";

const ADDRESS = "/systems/tirada/";

/** For each rule set, the control on the sheet that makes a roll. A traveller's turn has no dialog. */
const ROLLS = {
  dungeon: "[data-action=roll]:has-text('Defy')",
  guardian: "[data-action=roll]:has-text('Fight')",
  skills: "[data-action=check]",
  eidos: "[data-action=takeTurn]",
};

/** The chunks that only a GM, or a module, can call for. Any other counts as a player's. */
const NOT_FOR_PLAYERS =
  /\/(move-editor|open-homebrew|parse-moves|[a-z-]+-editor|request-form|create-party|gm-buttons|sweep|welcome|self-test|quench)[\w-]*\.js$/;

const isCode = (file: string): boolean => /\.(js|css)$/.test(file);
const read = (file: string): Buffer => readFileSync(path.join(systemDir, file));
const bytes = (files: string[]): number => files.reduce((sum, file) => sum + gzipSync(read(file)).length, 0);
const kilobytes = (files: string[]): string => `${(bytes(files) / 1000).toFixed(1)} KB`;
const row = (what: string, files: string[]): Row => ({
  what,
  figure: kilobytes(files),
  detail: `${files.length} files`,
});

/** The system's files that a player's browser fetches: to join, and by the time that they see their first card. */
async function visit(stage: Stage, table: string, control: string): Promise<{ joining: string[]; all: string[] }> {
  const server = await stage.serve(table);
  await stage.join(server, "GM");
  const fetched = new Set<string>();
  const player = await stage.join(server, "Player 1", (page) =>
    page.on("request", (request) => {
      const { pathname } = new URL(request.url());
      if (pathname.startsWith(ADDRESS)) fetched.add(pathname.slice(ADDRESS.length));
    }),
  );
  const { page } = player;
  await page.waitForLoadState("networkidle");
  const joining = [...fetched];
  await player.run("openOwnSheet");
  await page.locator(`.tirada-sheet ${control}`).first().press("Enter");
  if (table !== "eidos") await page.locator(".tirada-roll-dialog [type=submit]").press("Enter");
  await page.locator("#chat .tirada-card .card-title").first().waitFor();
  // Anything that the card's effects or the waiting panel set off counts too.
  await page.waitForTimeout(500);
  await stage.clear();
  return { joining, all: [...fetched] };
}

/** These files, and every script that they import. */
function reachedFrom(files: string[]): string[] {
  const found = new Set(files);
  for (const file of found) {
    if (!file.endsWith(".js")) continue;
    const code = read(file).toString();
    for (const [, dynamic, name = ""] of code.matchAll(/(?:from|import(\()?)["`](\.[^"`]+\.js)["`]/g)) {
      if (!dynamic || !NOT_FOR_PLAYERS.test(name)) found.add(path.posix.join(path.posix.dirname(file), name));
    }
  }
  return [...found];
}

export async function measureSize(stage: Stage): Promise<Row[]> {
  const visits = [];
  for (const [table, control] of Object.entries(ROLLS)) {
    const { joining, all } = await visit(stage, table, control);
    visits.push({ table, joining: joining.filter(isCode), code: all.filter(isCode), all });
  }
  const heaviest = visits.reduce((a, b) => (bytes(a.code) >= bytes(b.code) ? a : b));
  const referee = listFiles(systemDir, ".js").filter((file) => file.includes("referee-work"));
  return [
    {
      what: "JS and CSS to join, open a sheet and roll",
      figure: kilobytes(heaviest.code),
      detail: visits.map(({ table, code }) => `${table} ${(bytes(code) / 1000).toFixed(1)}`).join(", "),
    },
    row("… to join only", heaviest.joining),
    row("… with the referee's work, if no GM is online", [...heaviest.code, ...referee]),
    row("… all that a player could ever load", reachedFrom(heaviest.code)),
    row("… all that is shipped", [...listFiles(systemDir, ".js"), ...listFiles(systemDir, ".css")]),
    row(
      "Templates, English text and icons for that roll",
      heaviest.all.filter((file) => !isCode(file)),
    ),
  ];
}
