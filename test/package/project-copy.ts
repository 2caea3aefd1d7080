import { execFile } from "node:child_process";
import { cpSync, mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { expect, onTestFinished } from "vitest";
import { root } from "../../tools/paths.ts";

const notSource = [".git", ".playground", "dist", "docs", "node_modules", "test", "test-results"];

/** Copies the project's sources, less these folders, for the length of one test. */
export function copyProject(without = []) {
  const copy = mkdtempSync(path.join(tmpdir(), "tirada-copy-"));
  onTestFinished(() => rmSync(copy, { recursive: true }));
  const leftOut = [...notSource, ...without].map((name) => path.join(root, name));
  cpSync(root, copy, { recursive: true, filter: (file) => !leftOut.includes(path.resolve(file)) });
  symlinkSync(path.join(root, "node_modules"), path.join(copy, "node_modules"), "junction");
  return copy;
}

/** Runs Node in the copy. A failure is returned, not thrown, so that one run reports all that is broken. */
export function node(copy, ...args) {
  return new Promise((resolve) => {
    const env = { ...process.env, TIRADA_DIST: "dist" };
    execFile(process.execPath, args, { cwd: copy, env }, (error, stdout, stderr) =>
      resolve({ stdout, failure: error ? `${stdout}${stderr}` || error.message : "" }),
    );
  });
}

async function typeErrors(copy) {
  // The cache is in node_modules, which the copy shares with the real project.
  const uncached = ["--incremental", "false", "--tsBuildInfoFile", "null"];
  let errors = "";
  for (const project of ["tsconfig.json", "tsconfig.rules.json", "tsconfig.playground.json", "tsconfig.tools.json"]) {
    const tsc = "node_modules/typescript-native/bin/tsc";
    errors += (await node(copy, tsc, "-p", project, "--singleThreaded", ...uncached)).failure;
  }
  return errors;
}

/** Type-checks and builds the copy, and gives the folder of its system. */
export async function checkAndBuild(copy) {
  const steps = ["script", "styles", "files", "lang", "packs", "manifest", "command"];
  const [types, built] = await Promise.all([
    typeErrors(copy),
    node(copy, "--import", "tsx", "tools/commands/build.ts", ...steps),
  ]);
  expect.soft(types, "type errors").toBe("");
  expect(built.failure, "the build").toBe("");
  return path.join(copy, "dist/system");
}
