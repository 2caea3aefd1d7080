import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { expect, onTestFinished } from "vitest";
import { listFiles } from "../../tools/list-files.ts";

export function scratchFolder(): string {
  return realpathSync(mkdtempSync(path.join(tmpdir(), "tirada-command-")));
}

export function writeFiles(folder: string, files: Record<string, string | Uint8Array>): string {
  mkdirSync(folder, { recursive: true });
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), content);
  }
  return folder;
}

export function readFiles(folder: string): Record<string, string> {
  return Object.fromEntries(listFiles(folder).map((name) => [name, readFileSync(path.join(folder, name), "latin1")]));
}

/** This process's environment, less what npm and the test run have put in it. */
export function cleanEnv(): NodeJS.ProcessEnv {
  const ours = /^(npm_(?!config_)|npm_config_(local_prefix|prefix)$|TIRADA_|VITEST|NODE_ENV$|INIT_CWD$)/;
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => !ours.test(name)));
}

/** Runs a program as a user whose every folder is inside `home`. */
export function userOf(program: string[], home: string, cwd = home) {
  const [file, ...first] = program;
  const data = path.join(home, "data");
  const folders = { HOME: home, USERPROFILE: home, LOCALAPPDATA: data, XDG_DATA_HOME: data };
  const env = { ...cleanEnv(), ...folders, XDG_CONFIG_HOME: home, XDG_CACHE_HOME: home };
  return {
    env,
    data: process.platform === "darwin" ? path.join(home, "Library/Application Support") : data,
    run(...args: string[]) {
      const { status, stdout, stderr } = spawnSync(file, [...first, ...args], { cwd, env, encoding: "utf8" });
      return { status, stdout, stderr };
    },
    /** Starts the playground, and waits for its address. */
    async serve(...args: string[]) {
      const child = spawn(file, [...first, "--no-open", ...args], { cwd, env });
      const exited = once(child, "exit");
      onTestFinished(() => void child.kill());
      let output = "";
      for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (output += text));
      await expect.poll(() => output, { timeout: 60_000 }).toContain("Ctrl+C");
      return { url: /http:\S+/.exec(output)[0], stop: (signal?: NodeJS.Signals) => (child.kill(signal), exited) };
    },
  };
}
