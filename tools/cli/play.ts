import { existsSync } from "node:fs";
import { rm } from "node:fs/promises";
import path from "node:path";
import { defaultTable, listTables } from "../../playground/list-tables.ts";
import { DEFAULT_GENERATION } from "../../playground/protocol.ts";
import { freePort } from "../free-port.ts";
import { openBrowser } from "../open-browser.ts";
import { readArguments, UsageError } from "./arguments.ts";
import { lockTable, noteAddress } from "./table-lock.ts";

/** Where the playground's parts are, which differs between a checkout and an installed package. */
export interface Places {
  systemDir: string;
  pageDir: string;
  tablesDir: string;
  /** Holds a folder for each table's world. */
  worldsDir: string;
}

export function playOptions({ tablesDir }: Places): string {
  return `  --port <number>  The port to try first (default 30013). If it is taken, the next free one is used.
  --table <name>   The example table: ${listTables(tablesDir).join(", ")} (default: ${defaultTable(tablesDir)}).
  --foundry <n>    The version of Foundry to stand in for: 13 or 14 (default ${DEFAULT_GENERATION}).
  --module <dir>   Load the Foundry module in this folder. It can be given several times.
  --reset          Delete that table's saved world and start again.
  --no-open        Do not open a browser.
  --help           Show this text.`;
}

/** Serves the playground until the process is stopped. `prepare` runs once the options are known to be good. */
export async function play(args: string[], places: Places, prepare?: () => Promise<void>): Promise<void> {
  const { values } = readArguments(args, {
    port: { type: "string", default: "30013" },
    table: { type: "string", default: defaultTable(places.tablesDir) },
    foundry: { type: "string", default: String(DEFAULT_GENERATION) },
    module: { type: "string", multiple: true },
    reset: { type: "boolean" },
    "no-open": { type: "boolean" },
  });
  const first = Number(values.port);
  if (!/^\d+$/.test(values.port) || first < 1 || first > 65535) {
    throw new UsageError(`--port must be a whole number from 1 to 65535, not "${values.port}".`);
  }
  const foundry = ([13, 14] as const).find((each) => String(each) === values.foundry);
  if (!foundry) throw new UsageError(`--foundry must be 13 or 14, not "${values.foundry}".`);
  const tables = listTables(places.tablesDir);
  if (!tables.includes(values.table)) {
    throw new UsageError(`There is no table "${values.table}". The tables are: ${tables.join(", ")}.`);
  }
  const modules = (values.module ?? []).map((dir) => path.resolve(dir));
  const lacking = modules.find((dir) => !existsSync(path.join(dir, "module.json")));
  if (lacking) throw new UsageError(`--module must be a folder that holds a module.json, and ${lacking} is not.`);
  const { worldsDir, ...folders } = places;
  const worldDir = path.join(worldsDir, values.table);
  const other = await lockTable(worldDir);
  if (other) {
    const where = other.url ? `running at ${other.url}` : "starting";
    const running = `The table "${values.table}" is already ${where} (process ${other.pid}).`;
    if (values.reset) throw new Error(`${running} Stop it before you reset its world.`);
    console.log(`${running}\nUse that one, stop it to start with other options, or choose another --table.`);
    if (other.url && !values["no-open"]) openBrowser(other.url);
    return;
  }
  await prepare?.();
  if (values.reset) await rm(worldDir, { recursive: true, force: true });
  const port = await freePort(first);
  if (port !== first) console.log(`Port ${first} is taken, so using ${port}.`);
  const { startServer } = await import("../../playground/server/start-server.ts");
  const server = await startServer({ ...folders, worldDir, port, table: values.table, modules, foundry });
  noteAddress(worldDir, server.url);
  for (const signal of ["SIGINT", "SIGTERM"])
    process.once(signal, () => void server.close().then(() => process.exit()));
  console.log(
    `\nTirada's playground is at ${server.url}\nIt stands in for Foundry v${foundry}.\nIts world is kept in ${worldDir}\nPress Ctrl+C to stop it.`,
  );
  if (!values["no-open"]) openBrowser(server.url);
}
