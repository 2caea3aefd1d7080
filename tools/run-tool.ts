import { spawn } from "node:child_process";
import path from "node:path";
import { root } from "./paths.ts";

const scripts = {
  eslint: "eslint/bin/eslint.js",
  playwright: "playwright-core/cli.js",
  prettier: "prettier/bin/prettier.cjs",
  tsc: "typescript/bin/tsc",
  // TypeScript 7 checks in an eighth of the time. ESLint needs the API of 5, which also writes the declarations.
  "native tsc": "typescript-native/bin/tsc",
  vitest: "vitest/vitest.mjs",
};

/** Runs an installed tool through Node, which needs no shell on Windows. Resolves to whether it succeeded. */
export function runTool(tool: keyof typeof scripts, args: string[]): Promise<boolean> {
  return new Promise((resolve, reject) => {
    spawn(process.execPath, [path.join(root, "node_modules", scripts[tool]), ...args], { cwd: root, stdio: "inherit" })
      .on("error", reject)
      .on("close", (code) => resolve(code === 0));
  });
}
