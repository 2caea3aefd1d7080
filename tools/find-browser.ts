import { accessSync, constants, existsSync, readdirSync, statSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";

const commands = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome", "microsoft-edge"];
/** Chromium with no windows or toolbars. It opens a tab for under half the work. */
const shellCommands = ["chromium-headless-shell", "chrome-headless-shell"];

function isProgram(file: string): boolean {
  try {
    accessSync(file, constants.X_OK);
    return statSync(file).isFile();
  } catch {
    return false;
  }
}

function onPath(names: string[]): string[] {
  const folders = (process.env.PATH ?? "").split(path.delimiter).filter(Boolean);
  const suffix = process.platform === "win32" ? ".exe" : "";
  return names.flatMap((command) => folders.map((folder) => path.join(folder, command + suffix)));
}

function inUsualPlaces(): string[] {
  const windows = [process.env.PROGRAMFILES, process.env["PROGRAMFILES(X86)"], process.env.LOCALAPPDATA].flatMap(
    (root) =>
      root ? [`${root}/Google/Chrome/Application/chrome.exe`, `${root}/Microsoft/Edge/Application/msedge.exe`] : [],
  );
  const mac = ["Google Chrome", "Chromium", "Microsoft Edge"].map(
    (name) => `/Applications/${name}.app/Contents/MacOS/${name}`,
  );
  return [...windows, ...mac, "/opt/google/chrome/chrome", "/opt/microsoft/msedge/msedge"];
}

function inPlaywrightCache(program: RegExp): string[] {
  const roots = [
    process.env.XDG_CACHE_HOME,
    process.env.LOCALAPPDATA,
    `${homedir()}/.cache`,
    `${homedir()}/Library/Caches`,
  ];
  const caches = [
    process.env.PLAYWRIGHT_BROWSERS_PATH,
    ...roots.map((root) => root && path.join(root, "ms-playwright")),
  ];
  return caches.flatMap((cache) =>
    cache && existsSync(cache)
      ? readdirSync(cache, { recursive: true, encoding: "utf8" })
          .filter((file) => program.test(file))
          .sort((a, b) => b.localeCompare(a, "en", { numeric: true }))
          .map((file) => path.join(cache, file))
      : [],
  );
}

function lookForWholeBrowser(): string | undefined {
  const cached = /^chromium-\d+[\\/].*[\\/](chrome|chrome\.exe|Chromium|Google Chrome for Testing)$/;
  return [...onPath(commands), ...inUsualPlaces()].find(isProgram) ?? inPlaywrightCache(cached).find(isProgram);
}

export function lookForHeadlessShell(): string | undefined {
  const cached = /^chromium_headless_shell-\d+[\\/].*[\\/](chrome-headless-shell|headless_shell)(\.exe)?$/;
  return onPath(shellCommands).find(isProgram) ?? inPlaywrightCache(cached).find(isProgram);
}

/** Like `findBrowser`, but gives undefined when none is installed. A wrong `TIRADA_BROWSER` still throws. */
export function lookForBrowser(): string | undefined {
  const chosen = process.env.TIRADA_BROWSER;
  if (chosen && !isProgram(chosen)) throw new Error(`TIRADA_BROWSER is "${chosen}", which is not a program.`);
  return chosen || lookForWholeBrowser() || lookForHeadlessShell();
}

/** The path of a Chromium-based browser for Playwright to drive. */
export function findBrowser(): string {
  const browser = lookForBrowser();
  if (browser) return browser;
  throw new Error("No Chromium, Chrome or Edge was found. Install one, or set TIRADA_BROWSER to its path.");
}

/** Like `findBrowser`, but takes the headless shell if there is one. */
export function findQuickBrowser(): string {
  return (!process.env.TIRADA_BROWSER && lookForHeadlessShell()) || findBrowser();
}
