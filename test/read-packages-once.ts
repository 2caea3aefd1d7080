import { readPackages, type Packages } from "../playground/server/packages.ts";

const read = new Map<string, Promise<Packages>>();

/** Opening every pack costs more than the rest of a table. */
export function readPackagesOnce(systemDir: string, modules: string[] = []) {
  const key = [systemDir, ...modules].join("\n");
  if (!read.has(key)) read.set(key, readPackages(systemDir, modules));
  return read.get(key)!;
}
