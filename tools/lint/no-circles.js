import { readdirSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import { onImports } from "./imports.js";

// eslint-plugin-import's rule is not used, because it skips imports of types and parses each file a second time.
const IMPORT = /(?:\bfrom|^import|\bimport\()\s*"(\.[^"]+\.ts)"/gm;

/** @type {Map<string, { changed: number, checked: number, imports: string[] }>} */
const known = new Map();

/**
 * @param {string} file
 * @returns {string[]} What it imports, as it is on disk. An editor keeps ESLint running, so the answer soon expires.
 */
function importsOf(file) {
  const last = known.get(file);
  if (last && Date.now() - last.checked < 2000) return last.imports;
  const changed = statSync(file, { throwIfNoEntry: false })?.mtimeMs;
  if (changed === undefined) return [];
  const imports =
    last?.changed === changed
      ? last.imports
      : [...readFileSync(file, "utf8").matchAll(IMPORT)].map(([, to = ""]) => path.resolve(path.dirname(file), to));
  known.set(file, { changed, checked: Date.now(), imports });
  return imports;
}

/**
 * @param {string} start
 * @param {string} goal
 * @returns {string[] | undefined} The shortest chain of imports from one file to the other, with both ends.
 */
function chainBetween(start, goal) {
  const chains = new Map([[start, [start]]]);
  for (const [file, chain] of chains) {
    if (file === goal) return chain;
    for (const next of importsOf(file)) if (!chains.has(next)) chains.set(next, [...chain, next]);
  }
  return undefined;
}

/**
 * @param {string} folder
 * @returns {string[]} The files under it that import themselves by way of others.
 */
export function filesInCircles(folder) {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".ts"))
    .map((name) => path.join(folder, name))
    .filter((file) => importsOf(file).some((next) => chainBetween(next, file)));
}

/**
 * An ESLint rule against import circles, those of types and of lazy imports included.
 * @type {import("eslint").Rule.RuleModule}
 */
export const noCircles = {
  meta: { type: "problem", schema: [], messages: { circle: "This import leads back here: {{chain}}." } },
  create(context) {
    return onImports(context, (file, node) => {
      const chain = chainBetween(file, context.filename)?.map((each) => path.relative(context.cwd, each));
      if (chain) context.report({ node, messageId: "circle", data: { chain: chain.join(" > ") } });
    });
  },
};
