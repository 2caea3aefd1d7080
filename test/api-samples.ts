import { readFileSync } from "node:fs";
import path from "node:path";
import { root } from "../tools/paths.ts";

/** The code blocks of one language in a page of the docs. */
export function apiSamples(language: string, page = "api.md"): string[] {
  const text = readFileSync(path.join(root, "docs", page), "utf8");
  return [...text.matchAll(/^```(\w+)\n(.*?)^```/gms)].flatMap(([, tag, code]) => (tag === language ? [code] : []));
}

export const exampleModule = path.join(root, "examples/salvage-module");

/** Code that runs some samples, and gives `[line, value, shown]` for each line that shows a value after `// →`. */
export function withValuesChecked(code: string): string {
  const checked = code.replace(/^(.+); \/\/ → (.+)$/gm, (line, got, shown) => {
    return `pairs.push([${JSON.stringify(line)}, ${got}, ${shown}]);`;
  });
  return `(async () => { const pairs = []; ${checked}; return pairs; })()`;
}
