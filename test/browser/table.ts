import { existsSync } from "node:fs";
import path from "node:path";
import { chromium, type Browser, type Page, type Request } from "playwright-core";
import { afterAll, afterEach, beforeEach, expect } from "vitest";
import { startServer, type Server, type ServerOptions } from "../../playground/server/start-server.ts";
import { findQuickBrowser } from "../../tools/find-browser.ts";
import { pageDir, systemDir } from "../../tools/paths.ts";
import { readPackagesOnce } from "../read-packages-once.ts";
import { FOUNDRY } from "../run-options.ts";
import { watchPending, watchTraffic, type Pending } from "./pending.ts";
import { Seat } from "./seat.ts";
import { leaveUnpainted } from "./unpainted.ts";
import { watchPage } from "./watch-page.ts";

export type { Seat };

export interface JoinOptions {
  lang?: string;
  theme?: "dark" | "light";
  viewport?: { width: number; height: number };
}

const QUIET_MS = 30;
/** A timer that keeps setting itself, or a socket that a test has cut, holds up an idle table only this long. */
const PENDING_MS = 3000;
const PATIENCE_MS = 20_000;

/** One for all the files that share this process. Playwright closes it when the process ends. */
let browser: Promise<Browser> | undefined;
let insideTest = false;
const tables = new Map<Table, { forOneTest: boolean }>();

export class Table {
  #pages: Page[] = [];
  #problems: string[] = [];
  #expected: RegExp[] = [];
  /** Scripts on their way, which a tab's own count of its work leaves out. */
  #scripts = { running: 0, started: 0 };
  #allArrived: (tabs: Pending[]) => boolean;

  constructor(readonly server: Server) {
    this.#allArrived = watchTraffic(server.world);
  }

  /** A watched tab at this address, not yet seated. */
  async visit(query: Record<string, string> = {}, viewport = { width: 1440, height: 900 }) {
    const args = ["--disable-background-networking", "--disable-component-update"];
    browser ??= chromium.launch({ executablePath: findQuickBrowser(), args });
    const page = await (await browser).newPage({ viewport });
    page.setDefaultTimeout(PATIENCE_MS);
    this.#pages.push(page);
    this.#countScripts(page);
    await watchPage(page, (problem) => this.#problems.push(`${query.user ?? "Visitor"}: ${problem}`));
    await watchPending(page);
    await leaveUnpainted(page);
    await page.goto(new URL(`?${new URLSearchParams(query)}`, this.server.url).href);
    return page;
  }

  #countScripts(page: Page) {
    const coming = new Set<Request>();
    const end = (request: Request) => coming.delete(request) && this.#scripts.running--;
    page.on("request", (request) => {
      if (request.isNavigationRequest()) coming.forEach(end);
      if (request.resourceType() !== "script") return;
      coming.add(request);
      this.#scripts.running++;
      this.#scripts.started++;
    });
    page
      .on("requestfinished", end)
      .on("requestfailed", end)
      .on("close", () => coming.forEach(end));
  }

  async join(user: string, { lang = "en", theme = "dark", viewport }: JoinOptions = {}) {
    const seat = new Seat(await this.visit({ user, lang, theme }, viewport), () => this.idle());
    await seat.ready();
    return seat;
  }

  /** Waits until no message is on its way, and no tab has a request unanswered or anything left to draw. */
  async idle() {
    const deadline = Date.now() + PATIENCE_MS;
    let [before, changed] = ["", 0];
    for (;;) {
      await this.server.idle();
      const tabs = await Promise.all(this.#pages.map((page) => activity(page)));
      const work = [...tabs.map(({ work }) => work), this.#scripts];
      const arrived = this.#allArrived(tabs.map(({ pending }) => pending));
      const now = JSON.stringify([work, arrived]);
      const done = now === before && work.every(({ running }) => !running);
      if (done && (arrived || Date.now() - changed > PENDING_MS)) return;
      if (Date.now() > deadline) throw new Error(`The table did not settle: ${now}`);
      if (now !== before) [before, changed] = [now, Date.now()];
      await new Promise((resolve) => setTimeout(resolve, QUIET_MS));
    }
  }

  /** Declares that this test causes such an error or deprecation warning. The test fails if it then does not. */
  expectError(pattern: RegExp) {
    this.#expected.push(pattern);
  }

  /** Takes the errors that nobody declared, and the declared ones that never came. It runs after every test. */
  async takeProblems() {
    await this.idle();
    const [problems, expected] = [this.#problems.splice(0), this.#expected.splice(0)];
    const missing = expected.filter((pattern) => !problems.some((problem) => pattern.test(problem)));
    return [
      ...problems.filter((problem) => !expected.some((pattern) => pattern.test(problem))),
      ...missing.map((pattern) => `Expected an error matching ${pattern}, and there was none.`),
    ];
  }

  async close() {
    if (!tables.delete(this)) return;
    await Promise.all(this.#pages.splice(0).map((page) => page.close()));
    await this.server.close();
  }
}

async function activity(page: Page) {
  const still = { work: { running: 0, started: 0 }, pending: { timers: 0, messages: [] } as Pending };
  if (page.isClosed()) return still;
  // The question waits behind the tab's other tasks, which Chromium holds back for a moment after a key is pressed.
  const asked = page.evaluate<string>(`scheduler.postTask(
    () => JSON.stringify({ work: globalThis.playground?.activity(), pending: globalThis.pendingWork?.() }),
    { priority: "background" },
  )`);
  // A tab that is navigating has no context to ask, and counts as busy.
  return asked.then(
    (text): typeof still => ({ ...still, ...JSON.parse(text) }),
    () => ({ ...still, work: { running: 1, started: 0 } }),
  );
}

/**
 * Serves the built system on a free loopback port. A table opened in a test closes after it; one
 * opened in `beforeAll` closes after the file.
 */
export async function openTable(options: Partial<ServerOptions> = {}) {
  const folders = { systemDir, pageDir, foundry: FOUNDRY, ...options };
  for (const file of [path.join(folders.systemDir, "system.json"), path.join(folders.pageDir, "index.html")]) {
    if (!existsSync(file)) throw new Error(`${file} is missing. Run "npm run build" first.`);
  }
  const packages = await readPackagesOnce(folders.systemDir, folders.modules);
  const table = new Table(await startServer({ packages, ...folders }));
  tables.set(table, { forOneTest: insideTest });
  return table;
}

/** Checks the open tables for problems after each test of a file, and closes them when they are done with. */
export function closeTablesAfterUse() {
  beforeEach(() => {
    insideTest = true;
  });

  afterEach(async () => {
    insideTest = false;
    const problems: string[] = [];
    for (const [table, { forOneTest }] of tables) {
      problems.push(...(await table.takeProblems().catch((error: Error) => [error.message])));
      if (forOneTest) await table.close();
    }
    expect(problems, "errors in the browser").toEqual([]);
  });

  afterAll(async () => {
    for (const table of tables.keys()) await table.close();
  });
}
