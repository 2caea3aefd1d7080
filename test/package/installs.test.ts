import { execFile } from "node:child_process";
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import project from "../../package.json" with { type: "json" };
import { listFiles } from "../../tools/list-files.ts";
import { root } from "../../tools/paths.ts";
import { cleanEnv, readFiles, scratchFolder, userOf, writeFiles } from "./run-command.ts";

const SLOW = 600_000;
const scratch = scratchFolder();
const snapshot = path.join(scratch, "snapshot");
afterAll(() => rmSync(scratch, { recursive: true, force: true }), SLOW);

async function run(cwd: string, program: string, ...args: string[]): Promise<string> {
  const env = { ...cleanEnv(), npm_config_prefer_offline: "true", npm_config_audit: "false" };
  // On Windows npm is a batch file, which only a shell can start.
  const shell = program === "npm" && process.platform === "win32";
  return (await promisify(execFile)(program, args, { cwd, env, shell })).stdout;
}

/** Commits the working tree, as it is now, to a repository of its own. */
async function commitSnapshot() {
  const files = await run(root, "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard");
  for (const file of files.split("\0").filter((name) => name && existsSync(path.join(root, name)))) {
    cpSync(path.join(root, file), path.join(snapshot, file));
  }
  const settings = ["user.name=Test", "user.email=test@example.invalid", "commit.gpgsign=false"];
  await run(snapshot, "git", "init", "--quiet");
  await run(snapshot, "git", "add", ".");
  await run(snapshot, "git", ...settings.flatMap((each) => ["-c", each]), "commit", "--quiet", "-m", "Snapshot");
  // Packing borrows the checkout's dependencies, each by its own link so that an `npm ci` here could not delete them.
  // The git install starts from nothing.
  const [from, to] = [path.join(root, "node_modules"), writeFiles(path.join(snapshot, "node_modules"), {})];
  cpSync(path.join(from, ".package-lock.json"), path.join(to, ".package-lock.json"));
  for (const name of readdirSync(from).filter((each) => !each.startsWith("."))) {
    symlinkSync(path.join(from, name), path.join(to, name), "junction");
  }
}

const sources = {
  tarball: async () => path.join(snapshot, (await run(snapshot, "npm", "pack", "--silent")).trim()),
  "git URL": async () => `git+${pathToFileURL(snapshot)}`,
};

const bot = `
import { moveOdds, parseMoves, resolveMove } from "tirada/rules";
const result = resolveMove({ move: "dungeon.melee", modifier: 1, faces: [4, 5] });
// @ts-expect-error A total is a number, which shows that the types were found.
export const wrong: string = result.total;
console.log(result.band, moveOdds({ move: "dungeon.melee" }).success === 6 / 36, typeof parseMoves);
`;

describe.each(Object.keys(sources))("installed from a %s", { tags: "release" }, (source) => {
  const home = path.join(scratch, source);
  const app = path.join(home, "app");
  const installed = path.join(app, "node_modules", "tirada");
  const bin = path.join(app, "node_modules", ".bin", "tirada");
  const tirada = userOf(
    process.platform === "win32" ? [process.execPath, path.join(installed, project.bin.tirada)] : [bin],
    home,
    app,
  );

  beforeAll(async () => {
    if (!existsSync(snapshot)) await commitSnapshot();
    writeFiles(app, { "package.json": '{ "private": true, "type": "module" }', "bot.ts": bot });
    // Newer versions of npm install from git only when told to.
    writeFiles(app, { ".npmrc": "allow-git=all\n" });
    await run(app, "npm", "install", await sources[source]());
  }, SLOW);

  test("npx finds the command, and no build tool came with it", async () => {
    expect(await run(app, "npm", "exec", "--no", "--", "tirada", "--version")).toBe(`${project.version}\n`);
    const tools = Object.keys(project.devDependencies);
    expect(tools.filter((name) => existsSync(path.join(app, "node_modules", name)))).toEqual([]);
  });

  test("it holds no tests, sources, stray maps or paths of the machine that built it", () => {
    const files = Object.entries(readFiles(installed));
    const stray = /^(test|src|tools)\/|\.test\.|(?<!\.d)\.ts$|^(?!dist\/system\/).*\.map$|\/(LOCK|LOG)$|\.zip$/;
    expect(files.map(([name]) => name).filter((name) => stray.test(name))).toEqual([]);
    const places = [root.slice(0, -1), scratch, "git-clone"];
    expect(files.filter(([, text]) => places.some((place) => text.includes(place))).map(([name]) => name)).toEqual([]);
  });

  test("the playground serves the page and the system, and keeps its world in the user's folder", async () => {
    const before = listFiles(installed);
    const { url, stop } = await tirada.serve("--table", "guardian");
    const page = await (await fetch(url)).text();
    for (const file of [/src="([^"]+\.js)"/.exec(page)[1], "/systems/tirada/tirada.js"]) {
      expect((await fetch(new URL(file, url))).status, file).toBe(200);
    }
    await stop();
    const world = JSON.parse(readFileSync(path.join(tirada.data, "tirada/playground/guardian/world.json"), "utf8"));
    expect(Object.keys(world.Actor).length).toBeGreaterThan(1);
    expect(listFiles(installed)).toEqual(before);
  });

  test("install finds Foundry, and puts there every file that the manifest names", () => {
    const systems = writeFiles(path.join(tirada.data, "FoundryVTT/Data/systems"), {});
    expect(tirada.run("install")).toMatchObject({ status: 0, stderr: "" });
    const files = readFiles(path.join(systems, "tirada"));
    const { esmodules, styles, languages, packs } = JSON.parse(files["system.json"]);
    const named = [...esmodules, ...styles, ...languages.map((each) => each.path)];
    expect(Object.keys(files)).toEqual(expect.arrayContaining([...named, ...packs.map((p) => `${p.path}/CURRENT`)]));
  });

  test("check reads a shipped example, and odds prints a table", () => {
    const checked = tirada.run("check", path.join(installed, "examples/heist.yaml"), "--json");
    expect(checked.status).toBe(0);
    expect(JSON.parse(checked.stdout).ruleset.moves.length).toBeGreaterThan(0);
    expect(tirada.run("check", "missing.yaml").status).toBe(1);
    expect(tirada.run("odds", "dungeon.melee").stdout).toMatch(/\+0 +41\.7% +41\.7% +16\.7%/);
  });

  test("tirada/rules runs, with types under nodenext and bundler, and the schema is exported", async () => {
    const tsc = [path.join(root, "node_modules/typescript/bin/tsc"), "--strict", "--target", "es2022", "bot.ts"];
    const node = (...args) => run(app, process.execPath, ...args).catch((error) => error.stdout + error.stderr);
    const quick = "--skipDefaultLibCheck";
    expect(await node(...tsc, quick, "--module", "nodenext")).toBe("");
    expect(await node(...tsc, quick, "--module", "esnext", "--moduleResolution", "bundler", "--noEmit")).toBe("");
    expect(await node("bot.js")).toBe("success true function\n");
    expect(await node("-p", 'require("tirada/schema/homebrew.schema.json").$schema')).toContain("json-schema.org");
  });
});

test("the lockfile names no registry", () => {
  expect(readFileSync(path.join(root, "package-lock.json"), "utf8")).not.toContain('"resolved"');
});

test("installing a checkout's own dependencies builds nothing", { tags: "release" }, async () => {
  const manifest = JSON.stringify({
    name: "tirada",
    version: "1.0.0",
    type: "module",
    scripts: { prepare: project.scripts.prepare },
  });
  const checkout = writeFiles(path.join(scratch, "checkout"), {
    "package.json": manifest,
    "tools/bootstrap.js": readFileSync(path.join(root, "tools/bootstrap.js")),
  });
  // There is nothing here to build with, so any attempt fails the install.
  for (const verb of ["install", "ci"]) expect(await run(checkout, "npm", verb)).toContain("bootstrap.js prepare");
  await expect(run(checkout, "npm", "pack")).rejects.toThrow("tsx");
});
