import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { onTestFinished } from "vitest";

/** Writes a module of one script, which lasts for this test, and gives its folder. */
export function writeModule(id, script, manifest = {}) {
  const dir = mkdtempSync(path.join(tmpdir(), "tirada-module-"));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }));
  writeFileSync(path.join(dir, "module.json"), JSON.stringify({ id, esmodules: ["main.js"], ...manifest }));
  writeFileSync(path.join(dir, "main.js"), script);
  return dir;
}
