import { spawnSync } from "node:child_process";
import { lookForBrowser, lookForHeadlessShell } from "./find-browser.ts";
import { runTool } from "./run-tool.ts";

function aptGet(...args: string[]): void {
  spawnSync("apt-get", args, { stdio: "inherit", env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } });
}

/** Makes sure that `findBrowser` will find a browser. */
export async function installBrowser(): Promise<void> {
  if (lookForBrowser()) {
    if (!process.env.TIRADA_BROWSER && !lookForHeadlessShell())
      console.log("The browser tests take half as long after: npx playwright-core install --only-shell chromium");
    return;
  }
  if (process.platform === "linux" && process.getuid?.() === 0) {
    console.log("The tests need a browser. Installing Chromium with apt-get...");
    aptGet("update", "-qq");
    for (const browser of ["chromium-headless-shell", "chromium"]) {
      aptGet("install", "-y", "-qq", "--no-install-recommends", browser, "fonts-dejavu-core");
      if (lookForBrowser()) return;
    }
  }
  console.log("The tests need a browser. Downloading Playwright's Chromium...");
  await runTool("playwright", ["install", "--only-shell", "chromium"]);
  if (lookForBrowser()) return;
  throw new Error(
    "The tests need a browser, and installing one failed. Install Chromium, Chrome or Edge, or set TIRADA_BROWSER to its path.",
  );
}
