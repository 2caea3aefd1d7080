import { cp, rm } from "node:fs/promises";
import path from "node:path";
import { root, systemDir } from "../paths.ts";

export async function copyFiles(): Promise<void> {
  for (const name of ["LICENSE", "assets", "schema", "templates"]) {
    await rm(path.join(systemDir, name), { recursive: true, force: true });
    await cp(path.join(root, name), path.join(systemDir, name), { recursive: true });
  }
}
